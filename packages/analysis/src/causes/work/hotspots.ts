import {
  frameOf,
  micros,
  NONE,
  rootOf,
  rootsIn,
  type SliceId,
  sliceRange,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import type { CodeLocation } from '../../code/model.js';
import { timeInside } from '../../trees/clip.js';
import type { Call, Hotspot } from '../model.js';
import { invalidatorBefore } from '../paths/callers.js';
import { callPaths, type Unowned } from './call-paths.js';
import { type Culprit, findCulprits, type Step } from './culprits.js';
import { BROWSER, frameRoles, GC, LIBRARY, PARSING, STYLE_OR_LAYOUT } from './frame-roles.js';
import { sampledFunction } from './hot-lines.js';
import { callAt, partsOf } from './parts.js';

export interface WorkScope {
  readonly thread: Thread;
  /** By default those that overlap `window`. */
  readonly tasks?: readonly SliceId[];
  /** By default all time. */
  readonly window?: TimeRange;
  /** Smaller hotspots are left out, and their names are never looked up. */
  readonly leastTime: number;
}

type Scope = Required<WorkScope> & { readonly analysis: Analysis };

const ALL_TIME = { start: micros(-Infinity), end: micros(Infinity) };
const UNOWNED_KINDS = new Map<number, Hotspot['kind']>([
  [LIBRARY, 'library'],
  [STYLE_OR_LAYOUT, 'rendering'],
  [GC, 'gc'],
  [PARSING, 'parsing'],
  [BROWSER, 'browser'],
]);
const UI_FRAMEWORK =
  /(^|[/@])(react(-dom|-reconciler)?|preact|vue|svelte|solid-js|lit(-html)?|angular|inferno)[/.@-]/;
/** A function that a UI framework calls this often is a component that renders again and again. */
const MANY_RENDERS = 15;
const VOTES = 5;

function longestOf({ thread, window }: Scope, calls: readonly SliceId[]) {
  const timeOf = (slice: SliceId) => timeInside(thread.slices, slice, window);
  return {
    thread,
    slice: calls.reduce((longest, slice) => (timeOf(slice) > timeOf(longest) ? slice : longest)),
  };
}

/** What every hotspot knows from its slices alone. */
function extentOf(scope: Scope, calls: readonly SliceId[], time: number) {
  const {
    thread: { slices },
    window,
  } = scope;
  const sorted = new Int32Array(calls).sort() as unknown as ArrayLike<SliceId>;
  const tasks: SliceId[] = [];
  for (let index = 0, taskEnd = 0; index < sorted.length; index++) {
    if (sorted[index] >= taskEnd)
      taskEnd = slices.subtreeEnd[tasks[tasks.push(rootOf(slices, sorted[index])) - 1]];
  }
  return {
    ref: longestOf(scope, calls),
    time: micros(time),
    calls: calls.length,
    tasks,
    start: micros(Math.max(slices.start[sorted[0]], window.start)),
    end: micros(Math.min(sliceRange(slices, sorted[sorted.length - 1]).end, window.end)),
  };
}

function isComponent({ analysis, thread }: Scope, { slices: calls }: Step, { ref, code }: Call): boolean {
  const { parent, frames, frame } = thread.slices;
  const above = parent[ref.slice];
  if (calls.length < MANY_RENDERS || above === NONE || frames[frame[above]].kind !== 'function') return false;
  if (frameRoles(analysis, thread)(frame[above]) !== LIBRARY) return false;
  const isNamedAsOne = /^[A-Z]|[rR]ender/.test(code.name);
  return isNamedAsOne && UI_FRAMEWORK.test(analysis.code.fileOf(frames[frame[above]]));
}

function authoredHotspot(scope: Scope, { path, excluded }: Culprit): Hotspot {
  const { analysis, thread, window } = scope;
  const step = path[path.length - 1];
  const callOf = ({ slices, time }: Step) => callAt(analysis, longestOf(scope, slices), time);
  const culprit = callOf(step);
  // The entry point and the last few callers tell the story; a deep path's middle does not.
  const shown = path.length > 6 ? [...path.slice(0, 2), ...path.slice(-4, -1)] : path.slice(0, -1);
  const isPlumbing = ({ frame }: Step) =>
    analysis.trace.kind !== 'generic' && thread.slices.frames[frame].kind === 'event';
  const callers = shown
    .filter((each) => !isPlumbing(each) && each.frame !== step.frame && each.time >= step.time / 2)
    .map(callOf);

  let { code } = culprit;
  const sampled =
    code.owner === 'own' ? sampledFunction(analysis, thread, step.frame, step.slices, window) : undefined;
  const hotLine =
    sampled && sampled.time >= step.time * 0.3 && sampled.hotLine.owner === 'own'
      ? sampled.hotLine
      : undefined;
  const isElsewhere =
    hotLine &&
    hotLine.functionLine > 0 &&
    (hotLine.file !== code.file || hotLine.functionLine !== code.functionLine);
  if (
    sampled &&
    hotLine &&
    isElsewhere &&
    sampled.time >= step.time / 2 &&
    !hotLine.name.includes(code.name)
  ) {
    callers.push(culprit);
    code = { ...hotLine, line: hotLine.functionLine };
  }

  const parts = partsOf(analysis, thread, step, window, excluded);
  const shareOf = (type: string) => (parts.find((part) => part.type === type)?.time ?? 0) / step.time;
  const kind =
    code.owner === 'thirdParty'
      ? 'thirdParty'
      : shareOf('reflow') >= 0.5
        ? 'reflow'
        : shareOf('gc') >= 0.3
          ? 'gc'
          : isComponent(scope, step, culprit)
            ? 'rerender'
            : 'script';
  return {
    kind,
    code,
    hotLine: hotLine?.file === code.file ? hotLine : undefined,
    entity: kind === 'thirdParty' ? analysis.entities.of(code.url)?.name : undefined,
    callers,
    parts,
    ...extentOf(scope, step.slices, step.time),
  };
}

/** The code behind most of some rendering work, judged by the frames at even steps through its time. */
function mainInvalidator(
  { analysis, thread }: Scope,
  { slices: calls, time }: Unowned,
): CodeLocation | undefined {
  const { start, duration } = thread.slices;
  const votes: (CodeLocation | undefined)[] = [];
  let reached = 0;
  for (const call of calls) {
    reached += duration[call];
    const due = Math.min(VOTES, Math.round((reached / time) * VOTES)) - votes.length;
    if (due > 0) votes.push(...Array(due).fill(invalidatorBefore(analysis, thread, start[call])?.code));
  }
  const isSame = (a: CodeLocation | undefined, b: CodeLocation | undefined) =>
    a?.file === b?.file && a?.name === b?.name;
  return votes.find((vote) => votes.filter((other) => isSame(vote, other)).length * 2 > votes.length);
}

function unownedHotspot(scope: Scope, kind: Hotspot['kind'], work: Unowned): Hotspot {
  const { analysis, thread, window } = scope;
  const extent = extentOf(scope, work.slices, work.time);
  const invalidator = kind === 'rendering' ? mainInvalidator(scope, work) : undefined;
  return {
    kind,
    get code() {
      return kind === 'library' || kind === 'parsing'
        ? analysis.code.locate(frameOf(extent.ref))
        : invalidator;
    },
    hotLine: undefined,
    entity: undefined,
    callers: [],
    parts: kind === 'browser' ? [] : partsOf(analysis, thread, work, window),
    ...extent,
  };
}

/** Adds work that a hotspot brought about, although it did not run inside it. */
function withConsequence(analysis: Analysis, hotspot: Hotspot, consequence: Hotspot): Hotspot {
  const { kind, ref, time } = consequence;
  const parts =
    kind === 'library'
      ? [{ type: 'callee' as const, call: callAt(analysis, ref, time), time }]
      : consequence.parts;
  return {
    ...hotspot,
    time: micros(hotspot.time + time),
    tasks: [...new Set([...hotspot.tasks, ...consequence.tasks])].sort((a, b) => a - b),
    parts: [
      ...hotspot.parts.filter(({ type }) => type === 'callee' || !parts.some((part) => part.type === type)),
      ...parts,
    ].sort((a, b) => b.time - a.time),
  };
}

/** Tells one cause from another: a third party as a whole, a function, or a kind of unowned work. */
export function hotspotId(hotspot: Hotspot): string {
  const { kind, entity } = hotspot;
  const code = kind === 'library' || kind === 'parsing' ? undefined : hotspot.code;
  return (
    entity ??
    (code ? `${code.file}:${code.functionLine || code.line} ${code.mapped ? code.name : code.column}` : kind)
  );
}

/** Where the time of some tasks went, largest share first. No time is in two hotspots. */
export function hotspotsIn(
  analysis: Analysis,
  { thread, window = ALL_TIME, tasks = rootsIn(thread.slices, window), leastTime }: WorkScope,
): Hotspot[] {
  const busy = tasks.reduce((time, task) => time + timeInside(thread.slices, task, window), 0);
  if (busy < leastTime || busy <= 0) return [];
  const scope = { analysis, thread, tasks, window, leastTime };
  const { nodes, unowned } = callPaths(analysis, thread, tasks, window);
  // A component's own time can be small beside the framework's work on it.
  const libraryLeads = unowned[LIBRARY].time >= leastTime;
  const hotspots = findCulprits(
    nodes,
    thread.slices.frames,
    libraryLeads ? leastTime / 8 : leastTime / 2,
    (frame) => analysis.code.ownerOf(frame) === 'thirdParty',
  )
    .map((culprit) => authoredHotspot(scope, culprit))
    .sort((a, b) => b.time - a.time);

  for (const [role, kind] of UNOWNED_KINDS) {
    if (unowned[role].time < leastTime / 2 || unowned[role].slices.length === 0) continue;
    const work = unownedHotspot(scope, kind, unowned[role]);
    const cause = hotspots.findIndex((hotspot) =>
      kind === 'library'
        ? hotspot.kind === 'rerender'
        : kind === 'gc' && hotspot.parts.some(({ type }) => type === 'gc'),
    );
    if (cause < 0) hotspots.push(work);
    else hotspots[cause] = withConsequence(analysis, hotspots[cause], work);
  }

  const byId = new Map<string, Hotspot>();
  for (const hotspot of hotspots.sort((a, b) => b.time - a.time)) {
    const larger = byId.get(hotspotId(hotspot));
    byId.set(hotspotId(hotspot), larger ? withConsequence(analysis, larger, hotspot) : hotspot);
  }
  return [...byId.values()].filter(({ time }) => time >= leastTime).sort((a, b) => b.time - a.time);
}
