import { type FrameId, NONE } from '@tracebrief/trace';
import { cached } from '../cached.js';
import { isMinifiedPlace } from '../code/minified.js';
import type { CodeLocation } from '../code/model.js';
import { BLAME } from '../policy.js';
import type { Stack } from '../stacks/model.js';
import { type Call, callOf } from './costs.js';
import type { Attribution } from './holders.js';
import { frameAt, timeOfRows } from './ledger.js';
import { ownerOf } from './roles.js';

/** One of the user's components. `count` is how many of its renders were sampled, and `time` its part of some work. */
export interface Component extends Call {
  readonly name: string;
  /** It goes by a minifier's name, and may as well be a library's. */
  readonly isMinified: boolean;
}

const STARTS_ANEW = new Set(['EventDispatch', 'RunMicrotasks']);
/** Minifiers give out names of this length at most. */
const MINIFIED_NAME = 3;

const isMinified = (code: CodeLocation) => isMinifiedPlace(code) && code.name.length <= MINIFIED_NAME;

/** The component that a function belongs to, given that a framework called it. */
export function componentOf(stack: Stack | undefined, code: CodeLocation): string | undefined {
  const { name, within, file, anonymous } = code;
  const named = (candidate = '') => stack?.componentOf?.({ name: candidate, file });
  return named(name) ?? (anonymous ? undefined : named(within)) ?? (isMinified(code) ? name : undefined);
}

/** For each row of an update, the row of the component that was last seen to render. */
function lastRendered(attribution: Attribution) {
  const { analysis, count, above, frame, holder, roleAt } = attribution;
  const seen = new Int32Array(count).fill(NONE);
  const framework = new Int32Array(count).fill(NONE);
  const names = new Map<FrameId, string | undefined>();
  let last: number = NONE;
  for (let row = 0; row < count; row++) {
    const parent = above[row];
    framework[row] = roleAt(row) === 'framework' ? row : parent === NONE ? NONE : framework[parent];
    // What ran before a microtask or an event is the handler that asked for the update, and not part of it.
    if (roleAt(row) === 'browser' && parent !== NONE && STARTS_ANEW.has(frameAt(attribution, row).name))
      last = NONE;
    if (framework[row] === NONE) continue;
    if (roleAt(row) === 'app' && roleAt(holder[parent]) !== 'app') {
      const name = cached(names, frame[row], () =>
        componentOf(
          ownerOf(analysis, frameAt(attribution, framework[row])).stack,
          analysis.code.locate(frameAt(attribution, row)),
        ),
      );
      if (name) last = row;
      // The framework's outer calls begin before the first component does.
      for (let outer = parent; name && framework[outer] >= 0 && seen[outer] === NONE; outer = above[outer])
        seen[outer] = row;
    }
    seen[row] = last;
  }
  return { seen, names };
}

/**
 * The components that some rows' work was for, the costliest first. A component's own function is quick beside the
 * framework's work on what it returns, which follows it, so each moment counts for the one last sampled.
 */
export function componentsOf(attribution: Attribution, rows: readonly number[]): Component[] {
  const { seen, names } = lastRendered(attribution);
  const tallies = new Map<string, { row: number; last: number; time: number; count: number }>();
  for (let at = 0; at < rows.length; at++) {
    const row = seen[rows[at]];
    if (row === NONE) continue;
    const name = names.get(attribution.frame[row]) as string;
    const tally = cached(tallies, name, () => ({ row, last: NONE, time: 0, count: 0 }));
    tally.time += attribution.self[rows[at]];
    tally.count += Number(tally.last !== row);
    tally.last = row;
  }
  const least = timeOfRows(attribution, rows) * BLAME.componentShare;
  return [...tallies]
    .filter(([, { time }]) => time >= least)
    .map(([name, tally]) => {
      const call = callOf(attribution, tally);
      return { ...call, name, isMinified: isMinified(call.code) };
    })
    .sort((a, b) => b.time - a.time);
}
