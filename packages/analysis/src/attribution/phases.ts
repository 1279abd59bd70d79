import type { Frame } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import type { Phase } from '../stacks/model.js';
import { ownerOf } from './roles.js';

/** How much of a minified function is read to tell which it is. */
const OPENING = 200;

/** Which of its stack's phases a frame shows. A callback shows none. */
export function phaseOf(analysis: Analysis, frame: Frame): Phase | undefined {
  const { code } = analysis;
  const phases =
    frame.kind === 'function' && frame.name !== '' ? ownerOf(analysis, frame).stack?.phases : undefined;
  if (!phases) return undefined;
  const { name, mapped, url, file } = code.sketch(frame);
  const served = mapped ? undefined : code.source({ url, file: url });
  const offset = served?.offsetAt(frame.line, frame.column);
  const opening = offset === undefined ? '' : (served?.text.slice(offset, offset + OPENING) ?? '');
  return phases.find(
    ({ names, files, text }) => (names.test(name) && (files?.test(file) ?? true)) || text?.test(opening),
  );
}
