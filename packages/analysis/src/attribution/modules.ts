import { type Frame, NONE, type SliceId, sliceRange, type Thread } from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import { cached } from '../cached.js';
import type { Owner } from '../code/ownership.js';
import { functionSite } from '../code/resolve.js';
import { BLAME } from '../policy.js';
import { STACKS } from '../stacks/index.js';
import { groupRows } from './costs.js';
import type { Attribution } from './holders.js';
import { frameAt, timeOfRows } from './ledger.js';
import { isAuthored, isCondition, ownerOf } from './roles.js';

/** Stands for loading that is no one package's. */
export const OTHER_MODULES = '';

const isWrapper = ({ kind, name }: Frame) =>
  kind === 'function' && STACKS.some(({ moduleNames }) => moduleNames?.test(name));

/** A script's top level, or the function that a bundler wrapped a module in. */
export const isModule = (frame: Frame): boolean =>
  frame.url !== '' &&
  (frame.kind === 'event'
    ? frame.name === 'EvaluateScript'
    : (frame.line === 0 && !functionSite(frame)) || isWrapper(frame));

const isCompiling = ({ kind, name }: Frame) => kind === 'event' && name.startsWith('v8.compile');

const nameOf = ({ role, package: name }: Owner) =>
  role === 'package' || role === 'framework' ? name : undefined;

/**
 * A bundler joins many modules into one function. Its own samples say whose code it had reached at each moment,
 * and it runs from top to bottom, so the next sample also speaks for a call that comes before it.
 */
function packagesReached(attribution: Attribution, row: number) {
  const { analysis, thread, frame, slice } = attribution;
  const { samples } = thread;
  const { start, end } = sliceRange(thread.slices, slice[row]);
  const { url, scriptId } = frameAt(attribution, row);
  const reached: { time: number; name: string | undefined }[] = [];
  let at = analysis.code.bundle(url)
    ? firstIndex(samples.count, (each) => samples.time[each] >= start)
    : Infinity;
  for (; at < samples.count && samples.time[at] < end; at++) {
    if (samples.frame[at] !== frame[row] || samples.line[at] < 0) continue;
    const site = { name: '', url, scriptId, line: samples.line[at], column: samples.column[at] };
    reached.push({ time: samples.time[at], name: nameOf(analysis.code.ownership.ofPosition(site)) });
  }
  return reached;
}

/** The package that most of some samples fell in. */
function majorityOf(reached: readonly { name: string | undefined }[]): string | undefined {
  const counts = new Map<string | undefined, number>();
  for (const { name } of reached) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].find(([, count]) => count * 2 > reached.length)?.[0];
}

/** A tool's own entry file runs the whole program from its top level, which is not loading. */
function programOf({ analysis, thread }: Attribution): string | undefined {
  if (analysis.trace.kind !== 'profile') return undefined;
  const { frames, frame, count } = thread.slices;
  for (let slice = 0 as SliceId; slice < count; slice++) {
    const owner = ownerOf(analysis, frames[frame[slice]]);
    if (owner.role !== 'runtime' && owner.role !== 'bundler') return nameOf(owner);
  }
  return undefined;
}

const loadingFrames = () => new Map<Thread, ReturnType<typeof framesThatLoad>>();

function framesThatLoad({ slices: { frames } }: Thread) {
  const isModuleFrame = frames.map(isModule);
  return { isModuleFrame, mayLoad: frames.map((frame, id) => isModuleFrame[id] || isCompiling(frame)) };
}

/**
 * For each row, the package that it is loading, if any: the outermost one whose module is on the stack with no
 * module of the user's below it. Finding, reading and compiling a module count for the package that runs next.
 * Empty where nothing loads.
 */
export function loadedPackages(attribution: Attribution): (string | undefined)[] {
  const { analysis, thread, count, above, slice, frame, roleAt, holder } = attribution;
  const { isModuleFrame, mayLoad } = cached(analysis.memo(loadingFrames), thread, () =>
    framesThatLoad(thread),
  );
  let firstLoad = 0;
  while (firstLoad < count && !mayLoad[frame[firstLoad]] && roleAt(firstLoad) !== 'bundler') firstLoad++;
  if (firstLoad === count) return [];

  const loading = new Array<string | undefined>(count).fill(undefined);
  const reachedIn = new Map<number, ReturnType<typeof packagesReached>>();
  const reached = (row: number) => cached(reachedIn, row, () => packagesReached(attribution, row));
  const program = programOf(attribution);
  const isModuleAt = (row: number) => isModuleFrame[frame[row]];
  const packageAt = (row: number) => nameOf(ownerOf(analysis, frameAt(attribution, row)));
  /** The package that a module's code is in, and that its calls are then part of. */
  const entered = new Array<string | undefined>(count).fill(undefined);

  function enters(row: number): string | undefined {
    const parent = above[row];
    if (isModuleAt(row)) return packageAt(row);
    if (parent === NONE || !isModuleAt(parent) || roleAt(row) === 'runtime') return undefined;
    const samples = reached(parent);
    const next = firstIndex(samples.length, (at) => samples[at].time >= thread.slices.start[slice[row]]);
    return samples[next]?.name && (packageAt(row) ?? samples[next].name);
  }

  // Rows that find, read or compile a module: those since the last module began, and all that no package took.
  let pending: number[] = [];
  const preparing: number[] = [];
  const isPreparing = new Uint8Array(count);
  function prepares(row: number): boolean {
    const [role, parent, frame] = [roleAt(row), above[row], frameAt(attribution, row)];
    // The helpers that a bundler adds for newer syntax run at any time.
    if (role === 'bundler') return ownerOf(analysis, frame).stack !== undefined;
    return parent !== NONE && isPreparing[parent] === 1 && (role === 'runtime' || role === 'gc');
  }

  for (let row = firstLoad; row < count; row++) {
    const [parent, role, held] = [above[row], roleAt(row), roleAt(holder[row])];
    if (held === 'thirdParty' || isCondition(held)) continue;
    if (parent === NONE && pending.length > 0) pending = [];
    const inherited = parent === NONE || isAuthored(role) ? undefined : entered[parent];
    const name = inherited ?? enters(row);
    if (name !== undefined && name !== program) {
      entered[row] = loading[row] = name;
      for (const each of pending) loading[each] = name;
      if (pending.length > 0) pending = [];
    } else if (isCompiling(frameAt(attribution, row))) {
      loading[row] = OTHER_MODULES;
      preparing.push(row);
    } else if (isModuleAt(row)) {
      pending = [];
      const module = frameAt(attribution, row);
      const isOpaque = isWrapper(module) && !analysis.code.bundle(module.url);
      loading[row] = majorityOf(reached(row)) ?? (isOpaque ? OTHER_MODULES : undefined);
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
