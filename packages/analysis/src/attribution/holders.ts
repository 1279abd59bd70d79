import { type FrameId, NONE, type Thread, type TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { holdersOf, type Ledger, ledgerOf, type TakesOver } from './ledger.js';
import { frameRoles, type Role } from './roles.js';

/** Work stays with whatever called it unless it ranks higher. The top rank always answers for itself. */
const RANKS: Record<Role, number> = {
  browser: 0,
  style: 1,
  layout: 1,
  paint: 1,
  gc: 1,
  parsing: 1,
  runtime: 2,
  bundler: 3,
  tooling: 4,
  package: 5,
  framework: 6,
  app: 7,
  thirdParty: 7,
  extension: 7,
  profiler: 7,
};

/**
 * The user's function answers for the packages that it calls, but not for a framework's update, which a handler only
 * sets off. A monitor or an extension that wraps a callback does not answer for the callback.
 */
function takesOver(role: Role, from: Role): boolean {
  if (role === 'package') return from !== 'app' && from !== 'package';
  if (role === 'framework') return from !== 'framework';
  return RANKS[role] === RANKS.app || RANKS[role] > RANKS[from];
}

export function blameRule(analysis: Analysis, thread: Thread): TakesOver {
  const roleOf = frameRoles(analysis, thread);
  return (frame, from) => takesOver(roleOf(frame), roleOf(from));
}

/** A ledger with who answers for each row. */
export interface Attribution extends Ledger {
  readonly analysis: Analysis;
  readonly holder: ArrayLike<number>;
  /** The outermost call into a package or a built-in, from the holder down to the row. `NONE` if there is none. */
  readonly callee: ArrayLike<number>;
  roleAt(row: number): Role;
}

export function attribute(analysis: Analysis, thread: Thread, spans: readonly TimeRange[]): Attribution {
  const ledger = ledgerOf(thread, spans);
  const { count, frame, above } = ledger;
  const roleOf = frameRoles(analysis, thread);
  const holder = holdersOf(ledger, blameRule(analysis, thread));
  const isFunction = (id: FrameId) => thread.slices.frames[id].kind === 'function';

  const callee = new Int32Array(count);
  const roles = new Array<Role>(count).fill('browser');
  for (let row = 0; row < count; row++) {
    const role = roleOf(frame[row]);
    roles[row] = role;
    const outer = holder[row] === row ? NONE : callee[above[row]];
    // A built-in that only passes the call on, as `emit` does, gives way to the package that it calls.
    const enters =
      role === 'package'
        ? outer === NONE || roleOf(frame[outer]) !== 'package' || !isFunction(frame[outer])
        : role === 'runtime' && outer === NONE && holder[row] !== row && isFunction(frame[row]);
    callee[row] = enters ? row : outer;
  }
  return { ...ledger, analysis, holder, callee, roleAt: (row) => roles[row] };
}
