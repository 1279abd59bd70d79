import { type Micros, micros, NONE } from '@tracebrief/trace';
import { BLAME } from '../policy.js';
import { packageCalled } from './charges.js';
import { type Call, type Cost, callOf, costsOf, groupRows, pathTo } from './costs.js';
import type { Attribution } from './holders.js';
import { frameAt } from './ledger.js';
import { ownerOf } from './roles.js';

export interface LibraryCall extends Call {
  /** Undefined for a built-in. */
  readonly package: string | undefined;
  /** It has a name that a reader could look up, and not a minifier's. */
  readonly isNamed: boolean;
}

/** The time of some work that went to one package, or to one built-in function. */
export interface LibraryUse {
  readonly package: string | undefined;
  readonly time: Micros;
  /** The user's function that calls it the most. */
  readonly caller: Call | undefined;
  /** The function of it that is called the most. */
  readonly entry: LibraryCall;
  /** The deepest function that most of its time passes through. */
  readonly hot: LibraryCall;
  /** From `entry` to `hot`. */
  readonly path: readonly LibraryCall[];
}

function useOf(attribution: Attribution, name: string | undefined, rows: number[], time: number): LibraryUse {
  const { analysis, frame, callee, holder, roleAt } = attribution;
  const costs = costsOf(attribution, rows);
  const costOf = (row: number) => costs.find((cost) => cost.frame === frame[row]) as Cost;
  const heaviest = (column: ArrayLike<number>, among: readonly number[]) =>
    groupRows(attribution, among, (row) => frame[column[row]]).at(0);
  function libraryCall(cost: Cost): LibraryCall {
    const call = callOf(attribution, cost);
    const isNamed = !call.code.anonymous && call.code.name.length > 2;
    return { ...call, package: ownerOf(analysis, frameAt(attribution, cost.row)).package, isNamed };
  }

  const entered = heaviest(callee, rows)?.rows ?? rows;
  const entry = costOf(callee[entered[0]]);
  const isInside = ({ row }: Cost) =>
    callee[row] !== NONE &&
    /^(?:package|runtime)$/.test(roleAt(row)) &&
    frameAt(attribution, row).kind === 'function';
  const deepest = costs.findLast((cost) => cost.time >= time * BLAME.pathShare && isInside(cost)) ?? entry;
  const around = pathTo(attribution, costs, deepest.row, deepest.time);
  const path = around.slice(around.findLastIndex((cost) => !isInside(cost)) + 1).map(libraryCall);
  const hot = path.findLast(({ isNamed }) => isNamed) ?? path.at(-1) ?? libraryCall(entry);
  const called = heaviest(
    holder,
    entered.filter((row) => roleAt(holder[row]) === 'app'),
  );
  const isMain = called && called.time >= entry.time * BLAME.partShare;
  return {
    package: name,
    time: micros(time),
    caller: isMain ? callOf(attribution, costOf(holder[called.rows[0]])) : undefined,
    entry: libraryCall(entry),
    hot,
    path: path.slice(0, path.indexOf(hot) + 1),
  };
}

/** The packages and built-ins that have a noticeable part of some rows' time, the costliest first. */
export function librariesOf(
  attribution: Attribution,
  rows: readonly number[],
  leastTime: number,
): LibraryUse[] {
  const { callee, frame } = attribution;
  return groupRows(attribution, rows, (row) =>
    callee[row] === NONE ? undefined : (packageCalled(attribution, row) ?? frame[callee[row]]),
  )
    .filter(({ time }) => time >= leastTime && time > 0)
    .map(({ key, rows, time }) => useOf(attribution, typeof key === 'string' ? key : undefined, rows, time));
}
