import { micros, rootsIn } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { timeInside } from '../../trees/clip.js';
import { ALL_TIME } from '../../trees/top-down.js';
import type { Hotspot } from '../model.js';
import { authoredHotspot } from './authored.js';
import { callPaths } from './call-paths.js';
import { componentBehind, rendersOften } from './components.js';
import { findCulprits, type Step } from './culprits.js';
import { BROWSER, GC, LIBRARY, PARSING, STYLE_OR_LAYOUT } from './frame-roles.js';
import { callAt } from './parts.js';
import type { WorkScope } from './scope.js';
import { unownedHotspot } from './unowned.js';

const UNOWNED_KINDS = new Map<number, Hotspot['kind']>([
  [LIBRARY, 'library'],
  [STYLE_OR_LAYOUT, 'rendering'],
  [GC, 'gc'],
  [PARSING, 'parsing'],
  [BROWSER, 'browser'],
]);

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
  const { frames } = thread.slices;
  const libraryTime = unowned[LIBRARY].time;
  const blamedStep = (path: readonly Step[]) => {
    const last = path[path.length - 1];
    const { url, kind } = frames[last.frame];
    // Nobody can fix one function of someone else's script, so the script takes the blame from where it was entered.
    if (analysis.code.ownerOf(frames[last.frame]) === 'thirdParty')
      return path.find(({ frame }) => frames[frame].url === url && frames[frame].kind === kind);
    // Where the framework costs more than a component's helper does, the renders are the cause.
    return libraryTime > last.time ? path.findLast((step) => rendersOften(scope, step)) : undefined;
  };
  // A component's own time can be small beside the framework's work on it.
  const hotspots = findCulprits(nodes, frames, leastTime / (libraryTime >= leastTime ? 8 : 2), blamedStep)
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
    if (cause >= 0) {
      hotspots[cause] = withConsequence(analysis, hotspots[cause], work);
      continue;
    }
    const component = kind === 'library' && work.time >= leastTime && componentBehind(scope, nodes, work);
    hotspots.push(component ? withConsequence(analysis, component, work) : work);
  }

  const byId = new Map<string, Hotspot>();
  for (const hotspot of hotspots.sort((a, b) => b.time - a.time)) {
    const larger = byId.get(hotspotId(hotspot));
    byId.set(hotspotId(hotspot), larger ? withConsequence(analysis, larger, hotspot) : hotspot);
  }
  return [...byId.values()].filter(({ time }) => time >= leastTime).sort((a, b) => b.time - a.time);
}
