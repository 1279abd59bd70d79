import { NONE, rootOf, type SliceId, sliceRange } from '@tracebrief/trace';
import type { CodeLocation } from '../../code/model.js';
import type { Call, Hotspot } from '../model.js';
import type { PathNode } from './call-paths.js';
import type { Step } from './culprits.js';
import { isFramework } from './frame-roles.js';
import { entriesIn, extentOf, longestOf, type Scope } from './scope.js';

/** A function that a UI framework calls this often is a component that renders again and again. */
const MANY_RENDERS = 15;
/** How many of the most called functions have their names looked up in search of a component. */
const MOST_CANDIDATES = 4;

type Calls = Pick<Step, 'frame' | 'slices'>;

function isComponent(scope: Scope, { frame: id, slices: calls }: Calls): boolean {
  const { analysis, thread } = scope;
  const { parent, frames, frame } = thread.slices;
  const above = parent[longestOf(scope, calls).slice];
  return (
    above !== NONE &&
    isFramework(analysis, thread, frame[above]) &&
    /^[A-Z]|[rR]ender/.test(analysis.code.locate(frames[id]).name)
  );
}

/** V8 loses the lower frames of some samples, which cuts one long call into many. */
function endsInCutStack({ thread: { slices } }: Scope, call: SliceId): boolean {
  const { frames, frame, parent, start, subtreeEnd, count } = slices;
  const next = subtreeEnd[call];
  return (
    next < count &&
    start[next] <= sliceRange(slices, call).end &&
    frames[frame[next]].kind === 'function' &&
    (parent[next] === NONE || frames[frame[parent[next]]].kind === 'event')
  );
}

export const rendersOften = (scope: Scope, step: Calls): boolean =>
  step.slices.filter((call) => !endsInCutStack(scope, call)).length >= MANY_RENDERS &&
  isComponent(scope, step);

/** What ran in a task before a component's renders began: the handler that set state, and the components above. */
export function triggersOf(scope: Scope, { slices: calls }: Calls, component: CodeLocation): Call[] {
  const { slices } = scope.thread;
  const task = rootOf(slices, longestOf(scope, calls).slice);
  const first = calls.reduce(
    (first, call) => (call >= task && call < first ? call : first),
    slices.subtreeEnd[task],
  );
  return entriesIn(scope, { start: slices.start[task], end: slices.start[first] }, component);
}

/**
 * The component that a framework's own work was for, with no time yet. Mounting and committing cost far more
 * than a small component's body, so the samples that did fall in one are all there is to go by.
 */
export function componentBehind(
  scope: Scope,
  nodes: readonly PathNode[],
  work: Hotspot,
): Hotspot | undefined {
  const { analysis, thread } = scope;
  if (!isFramework(analysis, thread, thread.slices.frame[work.ref.slice])) return undefined;
  const component = nodes
    .filter(({ parent }) => !parent)
    .sort((a, b) => b.slices.length - a.slices.length || b.total - a.total)
    .slice(0, MOST_CANDIDATES)
    .find((node) => isComponent(scope, node));
  if (!component) return undefined;
  const code = analysis.code.locate(thread.slices.frames[component.frame]);
  return {
    ...extentOf(scope, component.slices, 0),
    kind: rendersOften(scope, component) ? 'rerender' : 'framework',
    code,
    hotLine: undefined,
    entity: undefined,
    start: work.start,
    end: work.end,
    callers: triggersOf(scope, component, code),
    parts: [],
  };
}
