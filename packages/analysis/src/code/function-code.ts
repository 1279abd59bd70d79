import {
  type Frame,
  type FrameId,
  micros,
  type SliceId,
  type SliceTable,
  type Thread,
} from '@tracebrief/trace';
import { cached } from '../cached.js';
import { isInMinifiedLine } from './minified.js';
import type { FunctionCode, FunctionProfile } from './model.js';
import {
  type FoundFunction,
  functionAround,
  functionPlace,
  functionSite,
  functionStartingAt,
  offsetOf,
  type Place,
  placeOf,
} from './resolve.js';
import { sampledSites } from './sampled-sites.js';
import type { Scripts } from './scripts.js';

const IDENTITY = ['kind', 'url', 'name', 'line', 'column'] as const;
/** Finding the function around a place parses its file, which a few stray samples are not worth. */
const MIN_FILE_SHARE = 0.05;

interface Cost {
  readonly place: Place;
  readonly time: number;
}

function isInside({ text, span }: FoundFunction, place: Place): boolean {
  const offset = place.file === text.file ? offsetOf(text, place) : undefined;
  return offset !== undefined && span.head <= offset && offset < span.end;
}

function codeOf(found: Partial<FoundFunction>, costs: readonly Cost[]): FunctionCode {
  const { text, span } = found;
  return {
    source: text,
    span: span && { name: span.name, start: span.head, end: span.end },
    costs: costs
      .map(({ place, time }) => ({ line: place.line + 1, column: place.column + 1, time: micros(time) }))
      .sort((a, b) => b.time - a.time || a.line - b.line || a.column - b.column),
  };
}

const totalOf = ({ costs }: FunctionCode) => costs.reduce((total, { time }) => total + time, 0);

function timesOf(slices: SliceTable, isItself: readonly boolean[]) {
  const { count, frame, duration, subtreeEnd } = slices;
  const callees = new Map<FrameId, { slice: SliceId; time: number }>();
  let total = 0;
  let self = 0;
  let outermostEnd = 0;
  for (let slice = 0 as SliceId; slice < count; slice++) {
    if (!isItself[frame[slice]]) continue;
    self += slices.self[slice];
    if (slice >= outermostEnd) {
      total += duration[slice];
      outermostEnd = subtreeEnd[slice];
    }
    for (let child = (slice + 1) as SliceId; child < subtreeEnd[slice]; child = subtreeEnd[child]) {
      if (isItself[frame[child]]) continue;
      const callee = cached(callees, frame[child], () => ({ slice: child, time: 0 }));
      callee.time += duration[child];
      if (duration[child] > duration[callee.slice]) callee.slice = child;
    }
  }
  return {
    total: micros(total),
    self: micros(self),
    // Under recursion a callee's slices can hold each other.
    callees: [...callees.values()]
      .map(({ slice, time }) => ({ slice, time: micros(Math.min(time, total - self)) }))
      .sort((a, b) => b.time - a.time || a.slice - b.slice),
  };
}

/** Leaves out the files, other than `ownFile`, that hold next to none of `total`. */
function inCostlyFiles(costs: readonly Cost[], ownFile: string, total: number): Cost[] {
  const byFile = new Map<string, number>();
  for (const { place, time } of costs) byFile.set(place.file, (byFile.get(place.file) ?? 0) + time);
  return costs.filter(
    ({ place: { file } }) => file === ownFile || (byFile.get(file) ?? 0) >= total * MIN_FILE_SHARE,
  );
}

export function functionCode(scripts: Scripts, thread: Thread, frameId: FrameId): FunctionProfile {
  const { frames } = thread.slices;
  const frame = frames[frameId];
  const script = scripts.at(frame);
  const site = functionSite(frame);
  const found = site && functionStartingAt(script, site);
  // A function that is run again after a reload has another script id, and so another frame.
  const isItself = (other: Frame) => IDENTITY.every((field) => other[field] === frame[field]);
  const wanted = Uint8Array.from(frames, (other) => {
    if (other.url !== frame.url || other.kind !== 'function') return 0;
    // A function's callbacks count as its lines, but a bundle's functions are not its wrapper's.
    const nested =
      found && !found.span.isWrapper && functionSite(other) && isInside(found, functionPlace(script, other));
    return isItself(other) || nested ? 1 : 0;
  });

  const times = timesOf(thread.slices, frames.map(isItself));
  const costs = sampledSites(thread, wanted)
    // A line alone says nothing about minified code.
    .filter(({ column }) => column >= 0 || !isInMinifiedLine(frame))
    .map((sampled) => ({ place: placeOf(script, sampled), time: sampled.time }));

  const here: Cost[] = [];
  const elsewhere = new Map<string, { found: FoundFunction; costs: Cost[] }>();
  for (const cost of found ? inCostlyFiles(costs, found.text.file, times.total) : costs) {
    // A minified script's top level is listed by position: proving that no function is around a place reads it all.
    const isHere = found
      ? isInside(found, cost.place)
      : !site && cost.place.text()?.isMinified(cost.place.line);
    const other = isHere ? undefined : functionAround(cost.place);
    if (other)
      cached(elsewhere, `${other.span.start} ${other.text.file}`, () => ({
        found: other,
        costs: [],
      })).costs.push(cost);
    else here.push(cost);
  }
  // A bundle's top level is that of every file in it, so the file with the costliest statement stands for it.
  const costliest = here.toSorted((a, b) => b.time - a.time).at(0)?.place;
  const start = site ? functionPlace(script, site) : (costliest ?? { file: script.url, text: script.text });
  const own = here.filter(({ place }) => place.file === (found?.text ?? start).file);
  const inlined = [...elsewhere.values()].map((other) => codeOf(other.found, other.costs));
  inlined.sort((a, b) => totalOf(b) - totalOf(a));
  return { ...codeOf(found ?? { text: start.text() }, own), ...times, inlined };
}
