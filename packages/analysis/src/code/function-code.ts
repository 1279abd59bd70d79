import {
  type Frame,
  type FrameId,
  micros,
  type SliceId,
  type SliceTable,
  type Thread,
} from '@tracebrief/trace';
import { cached } from '../cached.js';
import { MINIFIED_COLUMN } from './diagnostics.js';
import type { FunctionCode, FunctionProfile } from './model.js';
import {
  type FoundFunction,
  functionAround,
  functionSite,
  functionStartingAt,
  offsetOf,
  type Place,
  placeOf,
} from './resolve.js';
import { sampledSites } from './sampled-sites.js';
import type { Scripts } from './scripts.js';

const IDENTITY = ['kind', 'url', 'name', 'line', 'column'] as const;
/** Finding the function around a place outlines its file, which a stray sample is not worth. */
const MIN_INLINED_SHARE = 0.01;
/** Where a function's end is unknown, it is listed this far past its last sample. */
const ROW_AFTER_CUT = 100;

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
  const offsets = span?.isCut && text ? costs.map(({ place }) => offsetOf(text, place) ?? 0) : [];
  const end = offsets.reduce((last, offset) => Math.max(last, offset + ROW_AFTER_CUT), span?.end ?? 0);
  return {
    source: text,
    span: span && { name: span.name, start: span.head, end },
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
    const nested = found && functionSite(other) && isInside(found, placeOf(script, other));
    return isItself(other) || nested ? 1 : 0;
  });

  const here: Cost[] = [];
  const elsewhere: { found: FoundFunction; costs: Cost[] }[] = [];
  const sites = sampledSites(thread, wanted).sort((a, b) => b.time - a.time);
  const minTime = sites.reduce((total, { time }) => total + time, 0) * MIN_INLINED_SHARE;
  for (const sampled of sites) {
    // A line alone says nothing about minified code.
    if (sampled.column < 0 && frame.column > MINIFIED_COLUMN) continue;
    const cost = { place: placeOf(script, sampled), time: sampled.time };
    const known =
      found && isInside(found, cost.place)
        ? here
        : elsewhere.find((other) => isInside(other.found, cost.place))?.costs;
    if (known) known.push(cost);
    else if (cost.time >= minTime) {
      const other = functionAround(cost.place);
      const isOwnRest = other?.text === found?.text && other?.span.start === found?.span.start;
      if (other && !isOwnRest) elsewhere.push({ found: other, costs: [cost] });
      else here.push(cost);
    } else if (!found || found.span.isCut) here.push(cost);
  }
  // A bundle's top level is that of every file in it, so the file with the costliest statement stands for it.
  const costliest = here.toSorted((a, b) => b.time - a.time).at(0)?.place;
  const start = site ? placeOf(script, site) : (costliest ?? { file: script.url, text: script.text });
  const own = here.filter(({ place }) => place.file === (found?.text ?? start).file);
  const inlined = elsewhere.map((other) => codeOf(other.found, other.costs));
  inlined.sort((a, b) => totalOf(b) - totalOf(a));
  const times = timesOf(thread.slices, frames.map(isItself));
  return { ...codeOf(found ?? { text: start.text() }, own), ...times, inlined };
}
