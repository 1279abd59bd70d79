import type { CodeLocation } from '../../code/model.js';
import type { Call, Hotspot, Part } from '../model.js';
import { rendersOften, triggersOf } from './components.js';
import type { Culprit, Step } from './culprits.js';
import { sampledFunction } from './hot-lines.js';
import { callAt, partsOf } from './parts.js';

import { extentOf, longestOf, type Scope } from './scope.js';

/** The entry point and the last few callers tell the story; a deep path's middle does not. */
function callersOf(scope: Scope, path: readonly Step[]): Call[] {
  const { analysis, thread } = scope;
  const culprit = path[path.length - 1];
  const isPlumbing = ({ frame }: Step) =>
    analysis.trace.kind !== 'generic' && thread.slices.frames[frame].kind === 'event';
  return (path.length > 6 ? [...path.slice(0, 2), ...path.slice(-4, -1)] : path.slice(0, -1))
    .filter((step) => !isPlumbing(step) && step.time >= culprit.time / 2)
    .map(({ slices, time }) => callAt(analysis, longestOf(scope, slices), time));
}

/** A callback is named after the function that it is written in. */
const hostOf = ({ name }: CodeLocation) => name.split(' in ').at(-1);

/** A function's hottest line and, where that lies in a function that V8 inlined into it, that function. */
function hotPlace(
  { analysis, thread, window }: Scope,
  code: CodeLocation,
  { frame, slices }: Step,
  total: number,
) {
  const sampled = code.owner === 'own' ? sampledFunction(analysis, thread, frame, slices, window) : undefined;
  if (!sampled || sampled.time < total * 0.3 || sampled.hotLine.owner !== 'own') return {};
  const { hotLine } = sampled;
  const isElsewhere =
    hotLine.functionLine > 0 && (hotLine.file !== code.file || hotLine.functionLine !== code.functionLine);
  const isInlined = isElsewhere && !(hotLine.name.includes(' in ') && hostOf(hotLine) === hostOf(code));
  if (!isInlined) return hotLine.file === code.file ? { hotLine } : {};
  return sampled.time >= total / 2 ? { hotLine, inlined: { ...hotLine, line: hotLine.functionLine } } : {};
}

function kindOf(scope: Scope, step: Step, code: CodeLocation, parts: readonly Part[]): Hotspot['kind'] {
  const shareOf = (type: Part['type']) => (parts.find((part) => part.type === type)?.time ?? 0) / step.time;
  if (code.owner === 'thirdParty') return 'thirdParty';
  if (shareOf('reflow') >= 0.5) return 'reflow';
  if (shareOf('gc') >= 0.3) return 'gc';
  return rendersOften(scope, step) ? 'rerender' : 'script';
}

/** A function of the user or a third party, with all that ran inside it. */
export function authoredHotspot(scope: Scope, { path, innermost, excluded }: Culprit): Hotspot {
  const { analysis, thread, window } = scope;
  const step = path[path.length - 1];
  const extent = extentOf(scope, step.slices, step.time);
  const culprit = callAt(analysis, extent.ref, step.time);
  const { hotLine, inlined } = hotPlace(scope, culprit.code, innermost, step.time);
  const code = inlined ?? culprit.code;
  const parts = partsOf(analysis, thread, step, window, excluded).filter(
    ({ type }) => !inlined || type !== 'callee',
  );
  const kind = kindOf(scope, step, code, parts);
  return {
    kind,
    code,
    hotLine,
    entity: kind === 'thirdParty' ? analysis.entities.of(code.url)?.name : undefined,
    inlined: inlined !== undefined,
    callers:
      kind === 'rerender'
        ? triggersOf(scope, step, code)
        : [...callersOf(scope, path), ...(inlined ? [culprit] : [])],
    parts,
    ...extent,
  };
}
