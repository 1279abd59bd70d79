import type { RawJson } from '../json/raw.js';
import { OPEN_OBJECT, skipSpace } from '../json/tokens.js';
import type { FileLayout } from '../model.js';

/** Where a field of `metadata` is, or would go. `offset` is where `metadata` starts in the file. */
export function metadataPlace(
  metadata: RawJson,
  offset: number,
  name: string,
): ReturnType<FileLayout['metadata']> {
  const field = metadata.get(name);
  if (field) return { part: 'field', start: offset + field.start, end: offset + field.end };
  const { bytes, view } = metadata.json;
  const hasFields = bytes[0] === OPEN_OBJECT && skipSpace(view, 1) < metadata.end - 1;
  return hasFields
    ? { part: 'first', start: offset + 1, end: offset + 1 }
    : { part: 'whole', start: offset, end: offset + metadata.end };
}
