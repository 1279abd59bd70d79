import { type Frame, NONE, sliceRange, type Thread } from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import { cached } from '../cached.js';
import type { Owner } from '../code/ownership.js';
import { functionSite } from '../code/resolve.js';
import { BLAME } from '../policy.js';
import { STACKS } from '../stacks/index.js';
import type { Attribution } from './holders.js';
import { frameAt } from './ledger.js';
import { ownerOf } from './roles.js';

export const isWrapper = ({ kind, name }: Frame) =>
  kind === 'function' && STACKS.some(({ moduleNames }) => moduleNames?.test(name));

/** A script's top level, or the function that a bundler wrapped a module in. */
export const isModule = (frame: Frame): boolean =>
  frame.url !== '' &&
  (frame.kind === 'event'
    ? frame.name === 'EvaluateScript'
    : (frame.line === 0 && !functionSite(frame)) || isWrapper(frame));

export const isCompiling = ({ kind, name }: Frame) => kind === 'event' && name.startsWith('v8.compile');

export const packageName = ({ role, package: name }: Owner) =>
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
    reached.push({ time: samples.time[at], name: packageName(analysis.code.ownership.ofPosition(site)) });
  }
  return reached;
}

/** The package that at least a share of some samples fell in. */
function packageWith(reached: readonly { name: string | undefined }[], share: number): string | undefined {
  const counts = new Map<string | undefined, number>();
  for (const { name } of reached) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].find(([, count]) => count > reached.length * share)?.[0];
}

const moduleFrames = () => new Map<Thread, boolean[]>();

/** A function that starts before this column of its file's first line is the wrapper of the whole file. */
const FILE_START = 30;

/** Which rows run a module's top level, and whose module that is. */
export function moduleRows(attribution: Attribution) {
  const { analysis, thread, count, above, frame, slice, roleAt } = attribution;
  const isModuleFrame = cached(analysis.memo(moduleFrames), thread, () => thread.slices.frames.map(isModule));
  const [runs, loads] = [new Uint8Array(count), new Uint8Array(count)];
  for (let row = 0; row < count; row++) {
    const parent = above[row];
    const isInLoader = parent !== NONE && loads[parent] === 1;
    // A minifier takes the names off a bundler's helpers. One that a module calls is the loader of another.
    if (roleAt(row) === 'bundler') loads[row] = Number(isInLoader || (parent !== NONE && runs[parent] === 1));
    const isWrapped =
      isInLoader &&
      roleAt(row) !== 'runtime' &&
      ownerOf(analysis, frameAt(attribution, parent)).stack === undefined;
    runs[row] = Number(
      isModuleFrame[frame[row]] ||
        (isWrapped && !loads[row] && frameAt(attribution, row).kind === 'function'),
    );
  }

  const reachedIn = new Map<number, ReturnType<typeof packagesReached>>();
  const reached = (row: number) => cached(reachedIn, row, () => packagesReached(attribution, row));
  const packageAt = (row: number) => packageName(ownerOf(analysis, frameAt(attribution, row)));
  function wrapsFile(row: number): boolean {
    const { line, column, mapped } = analysis.code.sketch(frameAt(attribution, row));
    return mapped && line === 1 && column <= FILE_START;
  }

  return {
    isModuleAt: (row: number) => runs[row] === 1,
    isLoaderAt: (row: number) => loads[row] === 1,
    /** The package that most of a module's own samples fell in. */
    mostlyOf: (row: number) => packageWith(reached(row), BLAME.pathShare),
    isMostlyPackages: (row: number) =>
      reached(row).filter(({ name }) => name).length > reached(row).length * BLAME.pathShare,
    /** The package whose module a row begins, or whose statements in a joined module made this call. */
    packageEntered(row: number): string | undefined {
      const parent = above[row];
      if (runs[row])
        return reached(row).length > 0 ? packageWith(reached(row), BLAME.moduleShare) : packageAt(row);
      const name = parent !== NONE && runs[parent] ? packageAt(row) : undefined;
      if (!name) return undefined;
      const samples = reached(parent);
      const next = firstIndex(samples.length, (at) => samples[at].time >= thread.slices.start[slice[row]]);
      return samples[next]?.name || wrapsFile(row) ? name : undefined;
    },
  };
}
