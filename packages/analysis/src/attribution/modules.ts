import { NONE, type SliceId } from '@tracebrief/trace';
import { BLAME } from '../policy.js';
import { groupRows } from './costs.js';
import type { Attribution } from './holders.js';
import { frameAt, timeOfRows } from './ledger.js';
import { isCompiling, isWrapper, moduleRows, packageName } from './module-rows.js';
import { isAuthored, isCondition, ownerOf } from './roles.js';

/** Stands for loading that is no one package's. */
export const OTHER_MODULES = '';

/** A tool's own entry file runs the whole program from its top level, which is not loading. */
function programOf({ analysis, thread }: Attribution): string | undefined {
  if (analysis.trace.kind !== 'profile') return undefined;
  const { frames, frame, count } = thread.slices;
  for (let slice = 0 as SliceId; slice < count; slice++) {
    const owner = ownerOf(analysis, frames[frame[slice]]);
    if (owner.role !== 'runtime' && owner.role !== 'bundler') return packageName(owner);
  }
  return undefined;
}

/**
 * For each row, the package that it is loading, if any: the outermost one whose module is on the stack with no
 * module of the user's below it. Finding, reading and compiling a module count for the package that runs next.
 * Empty where nothing loads.
 */
export function loadedPackages(attribution: Attribution): (string | undefined)[] {
  const { analysis, count, above, roleAt, holder } = attribution;
  const { isModuleAt, isLoaderAt, isMostlyPackages, mostlyOf, packageEntered } = moduleRows(attribution);
  const mayLoad = (row: number) =>
    isModuleAt(row) ||
    roleAt(row) === 'bundler' ||
    (roleAt(row) === 'parsing' && isCompiling(frameAt(attribution, row)));
  let firstLoad = 0;
  while (firstLoad < count && !mayLoad(firstLoad)) firstLoad++;
  if (firstLoad === count) return [];

  const program = programOf(attribution);
  const loading = new Array<string | undefined>(count).fill(undefined);
  /** The package that a module's code is in, and that its calls are then part of. */
  const entered = new Array<string | undefined>(count).fill(undefined);

  // Rows that find, read or compile a module: those since the last module began, and all that no package took.
  let pending: number[] = [];
  const preparing: number[] = [];
  const isPreparing = new Uint8Array(count);
  function prepares(row: number): boolean {
    const role = roleAt(row);
    const parent = above[row];
    // The helpers that a bundler adds for newer syntax run at any time.
    if (role === 'bundler')
      return isLoaderAt(row) || ownerOf(analysis, frameAt(attribution, row)).stack !== undefined;
    return parent !== NONE && isPreparing[parent] === 1 && (role === 'runtime' || role === 'gc');
  }

  for (let row = firstLoad; row < count; row++) {
    const parent = above[row];
    const role = roleAt(row);
    const held = roleAt(holder[row]);
    if (held === 'thirdParty' || isCondition(held)) continue;
    if (parent === NONE && pending.length > 0) pending = [];
    const inherited = parent === NONE || isAuthored(role) ? undefined : entered[parent];
    const name = inherited ?? packageEntered(row);
    if (name !== undefined && name !== program) {
      entered[row] = loading[row] = name;
      for (const each of pending) loading[each] = name;
      if (pending.length > 0) pending = [];
    } else if (role === 'parsing' && isCompiling(frameAt(attribution, row))) {
      loading[row] = OTHER_MODULES;
      preparing.push(row);
    } else if (isModuleAt(row)) {
      pending = [];
      const module = frameAt(attribution, row);
      const isOpaque = isWrapper(module) && !analysis.code.bundle(module.url);
      loading[row] = mostlyOf(row) ?? (isOpaque || isMostlyPackages(row) ? OTHER_MODULES : undefined);
    } else if ((role === 'gc' || role === 'runtime') && parent !== NONE && isModuleAt(parent)) {
      loading[row] = loading[parent];
    } else if (prepares(row)) {
      loading[row] = OTHER_MODULES;
      isPreparing[row] = 1;
      pending.push(row);
      preparing.push(row);
    }
  }
  chargePreparation(attribution, loading, preparing);
  return loading;
}

/**
 * A script is compiled whole, and Node reads all ES modules before it runs any. That counts for a package only if the
 * package is most of what then loads: in the same task of a page, or anywhere in a profile.
 */
function chargePreparation(
  attribution: Attribution,
  loading: (string | undefined)[],
  preparing: readonly number[],
) {
  const { analysis, above, count } = attribution;
  const isPage = analysis.trace.kind === 'page';
  const taskOf = (row: number) => {
    let task = isPage ? row : 0;
    while (above[task] !== NONE) task = above[task];
    return task;
  };
  const unclaimed = preparing.filter((row) => loading[row] === OTHER_MODULES);
  for (const { key: task, rows, time } of groupRows(attribution, unclaimed, taskOf)) {
    const ran: number[] = [];
    for (let row = task; row < count && (row === task || !isPage || above[row] !== NONE); row++)
      if (isPage || loading[row] !== undefined) ran.push(row);
    const [most] = groupRows(attribution, ran, (row) => loading[row] || undefined);
    const all = timeOfRows(attribution, ran);
    if (most?.time >= (all - time) * BLAME.pathShare && most.time >= all * BLAME.partShare)
      for (const row of rows) loading[row] = most.key;
  }
}
