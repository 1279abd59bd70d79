import { callersOf } from '@tracebrief/analysis';
import { frameOf, NONE, rootOf, type SliceRef } from '@tracebrief/trace';
import { frameLabel, ms, plural, sliceLabel, sum } from '../text/index.js';
import type { Session } from '../types.js';

const MAX_CALLERS = 4;

/** The nearest caller, then the nearest ones outside libraries, then the task. Undefined for a task itself. */
export function callersLine(session: Session, { thread, slice }: SliceRef): string | undefined {
  const { parent, duration, frame: frames } = thread.slices;
  const root = rootOf(thread.slices, slice);
  if (root === slice) return undefined;
  const labels: string[] = [];
  for (let caller = parent[slice]; caller !== NONE && caller !== root; caller = parent[caller]) {
    const ref = { thread, slice: caller };
    const frame = frameOf(ref);
    const above = parent[caller];
    const isRecursive = above !== NONE && frames[above] === frames[caller];
    const isPlumbing = frame.name === 'FunctionCall' || session.analysis.code.ownerOf(frame) === 'library';
    if (labels.length === 0 && frame.kind === 'function') labels.push(sliceLabel(session, ref));
    else if (labels.length < MAX_CALLERS && !isPlumbing && !isRecursive)
      labels.push(frameLabel(session, frame));
    else if (labels.length > 0 && labels.at(-1) !== '…') labels.push('…');
  }
  labels.push(`${sliceLabel(session, { thread, slice: root })} ${ms(duration[root])}`);
  return `Called from: ${labels.join(' < ')}`;
}

/** Who calls a function over the whole recording, where it has more calls than this one. */
export function allCallersLine(session: Session, ref: SliceRef): string | undefined {
  const { thread, slice } = ref;
  const callers = frameOf(ref).kind === 'function' ? callersOf(thread, thread.slices.frame[slice]) : [];
  const calls = sum(callers, (caller) => caller.calls);
  if (calls < 2) return undefined;
  const labels = callers
    .slice(0, MAX_CALLERS)
    .map(({ longest, time, calls }) => `${sliceLabel(session, longest)} ×${calls} ${ms(time)}`);
  const hidden = callers.slice(MAX_CALLERS);
  if (hidden.length > 0) labels.push(`+${hidden.length} more ${ms(sum(hidden, ({ time }) => time))}`);
  return `Callers of its ${plural(calls, 'sampled call')}: ${labels.join(', ')}`;
}
