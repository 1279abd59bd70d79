import { TraceError } from './errors.js';
import type { FileLayout } from './model.js';
import { jsonChunks, type TraceInput } from './read/input.js';

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

function splicesFor(layout: FileLayout, name: string, value: unknown): Splice[] {
  const { form, start, end, closers } = layout;
  const member = `${JSON.stringify(name)}:${JSON.stringify(value)}`;
  const tail = { start: end, end: Infinity, text: form === 'array' ? ']}\n' : `${closers}\n` };
  // DevTools cannot read a byte-order mark, so whatever precedes the JSON is dropped.
  const head = (text: string) => ({ start: 0, end: start + 1, text });
  if (form === 'array') return [head(`{"metadata":{${member}},"traceEvents":[`), tail];

  const metadata = layout.metadata(name);
  if (!metadata) return [head(`{"metadata":{${member}},`), tail];
  const text = { field: JSON.stringify(value), first: `${member},`, whole: `{${member}}` }[metadata.part];
  return [head('{'), { ...metadata, text }, tail];
}

/**
 * The JSON of a file that has been read before, with one field of its `metadata` set. Every other byte is
 * passed through, so events keep their order and their numbers their digits. A bare array becomes an object,
 * and a file that was cut off is closed after its last whole event.
 */
export async function* withMetadataField(
  input: TraceInput,
  layout: FileLayout,
  name: string,
  value: unknown,
): AsyncGenerator<Uint8Array> {
  const splices = splicesFor(layout, name, value);
  const encoder = new TextEncoder();
  let offset = 0;
  let keepFrom = 0;
  for await (const chunk of jsonChunks(input)) {
    // A copy, because a source may reuse its buffer.
    const upTo = (end: number) =>
      new Uint8Array(chunk.subarray(Math.max(0, keepFrom - offset), Math.max(0, end - offset)));
    for (let next = splices[0]; next && next.start <= offset + chunk.length; next = splices[0]) {
      yield upTo(next.start);
      yield encoder.encode(next.text);
      keepFrom = next.end;
      splices.shift();
    }
    yield upTo(Infinity);
    offset += chunk.length;
  }
  if (splices.length > 0) throw new TraceError('the file changed while it was being copied');
}
