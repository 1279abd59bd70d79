import { type Micros, micros, NONE } from '@tracebrief/trace';
import type { CodeLocation } from '../code/model.js';
import { BLAME } from '../policy.js';
import { packageCalled } from './charges.js';
import { type Call, type Cost, callOf, costsOf, groupRows, pathTo } from './costs.js';
import type { Attribution } from './holders.js';
import { frameAt } from './ledger.js';
import { ownerOf } from './roles.js';

export interface LibraryCall extends Call {
  /** Undefined for a built-in. */
  readonly package: string | undefined;
  /** A name that a reader could look up. Undefined where it has none, or only a minifier's. */
  readonly name: string | undefined;
}

/** The time of some work that went to one package, or to one built-in function. */
export interface LibraryUse {
  readonly package: string | undefined;
  readonly time: Micros;
  /** The user's function that calls it the most. */
  readonly caller: Call | undefined;
  /** A framework calls it, or the user's function that does. */
  readonly isInUpdate: boolean;
  /** The function of it that is called the most. */
  readonly entry: LibraryCall;
  /** The deepest function that most of its time passes through. */
  readonly hot: LibraryCall;
  /** From `entry` to `hot`. */
  readonly path: readonly LibraryCall[];
}

/** What V8 calls a function that is only assigned to a module's exports. */
const EXPORTED = /^(?:module\.)?(?:exports|default)$/;

function tellingName({ name, anonymous, file, mapped }: CodeLocation): string | undefined {
  if (!file) return name || undefined;
  if (EXPORTED.test(name)) return /([a-z]\w+)(?<!index|min)\.[cm]?js$/i.exec(mapped ? file : '')?.[1];
  // In minified code, the objects before a method's name are letters.
  const own = mapped ? name.replace(/^(?:[\w$]{1,2}\.)+/, '') : /[\w$]*$/.exec(name)?.[0];
  return !anonymous && own && own.length > 2 ? own : undefined;
}

function useOf(attribution: Attribution, name: string | undefined, rows: number[], time: number): LibraryUse {
  const { analysis, frame, callee, holder, roleAt } = attribution;
  const costs = costsOf(attribution, rows);
  const costOf = (row: number) => costs.find((cost) => cost.frame === frame[row]) as Cost;
  const heaviest = (column: ArrayLike<number>, among: readonly number[]) =>
    groupRows(attribution, among, (row) => frame[column[row]]).at(0);
  function libraryCall(cost: Cost): LibraryCall {
    const [call, called] = [callOf(attribution, cost), frameAt(attribution, cost.row)];
    const from = ownerOf(analysis, called).package;
    // A function that V8 has no name for has none in its source either.
    const get = () => (called.name ? tellingName(call.code) : undefined);
    return Object.defineProperty(Object.assign(call, { package: from }), 'name', {
      get,
      enumerable: true,
    }) as LibraryCall;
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
  const hot = path.findLast((call) => call.name) ?? path.at(-1) ?? libraryCall(entry);
  const called = heaviest(
    holder,
    entered.filter((row) => roleAt(holder[row]) === 'app'),
  );
  const isMain = called && called.time >= entry.time * BLAME.partShare;
  return {
    package: name,
    time: micros(time),
    caller: isMain ? callOf(attribution, costOf(holder[called.rows[0]])) : undefined,
    isInUpdate: around.some(({ row }) => roleAt(row) === 'framework'),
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
  const { callee, frame, holder, roleAt } = attribution;
  // The built-ins that a framework calls are part of its own work.
  const builtInCalled = (row: number) =>
    callee[row] !== NONE && roleAt(holder[row]) === 'app' ? frame[callee[row]] : undefined;
  return groupRows(attribution, rows, (row) => packageCalled(attribution, row) ?? builtInCalled(row))
    .filter(({ time }) => time >= leastTime && time > 0)
    .map(({ key, rows, time }) => useOf(attribution, typeof key === 'string' ? key : undefined, rows, time));
}
