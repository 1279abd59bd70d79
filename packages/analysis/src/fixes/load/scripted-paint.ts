import { micros } from '@tracebrief/trace';
import { isFetch } from '../../graph/network.js';
import { paintingTask } from '../../graph/paint/paint.js';
import { LOAD } from '../../policy.js';
import { changerOf } from './changer.js';
import type { Candidate, PaintWait } from './model.js';
import { edgeIntoFrame, frameWithout, gainBefore, requestsOn } from './wait.js';
import { isWork } from './work.js';

/** The paint waited for a script's change to the page, and the fix is that it does not. */
function withoutScript(wait: PaintWait): Pick<Candidate, 'spans' | 'edits'> | undefined {
  const edge = edgeIntoFrame(wait);
  if (edge?.rule !== 'change' || wait.paint.navigation.kind === 'soft') return undefined;
  const edits = { edges: frameWithout(wait, 'change') };
  return { edits, spans: gainBefore(wait, edits, wait.timeline.at(edge)) };
}

/** The content is not in the HTML. */
export function clientRendered(wait: PaintWait): Candidate[] {
  const fix = wait.paint.isScripted && withoutScript(wait);
  if (!fix) return [];
  const requests = requestsOn(wait).filter(
    (request) => isFetch(request) || request.resourceType === 'Script',
  );
  return [
    {
      ...fix,
      cause: {
        kind: 'clientRendered',
        id: `clientRendered ${wait.paint.navigation.url}`,
        caller: changerOf(wait),
        requests,
      },
      yieldsTo: (_, share) => share >= LOAD.muchOfIt,
    },
  ];
}

/** The content is in the HTML, but hidden. */
export function hiddenUntilScript(wait: PaintWait): Candidate[] {
  const fix = !wait.paint.isScripted && withoutScript(wait);
  if (!fix) return [];
  const last = wait.path.find(({ next }) => next?.rule === 'loadEvent');
  const by = {
    type: 'script',
    caller: changerOf(wait),
    onLoad: last && 'request' in last ? last.request : undefined,
  } as const;
  return [
    {
      ...fix,
      cause: { kind: 'heldPaint', id: `hidden ${wait.paint.navigation.url}`, by },
      yieldsTo: (inner, share) =>
        share >= LOAD.mostOfIt &&
        (inner.kind === 'heldPaint' ||
          inner.kind === 'retries' ||
          inner.kind === 'renderBlocking' ||
          isWork(inner)),
    },
  ];
}

/** The page had shown its content, and a script then painted something as large again. */
export function replacedPaint(wait: PaintWait): Candidate[] {
  const { analysis, graph, frame, path, paint } = wait;
  const { lcp, navigation, thread } = paint;
  const earlier = lcp?.earlier.at(-1);
  const isChanged = edgeIntoFrame(wait)?.rule === 'change' || (paint.isScripted && lcp?.request);
  if (!lcp || !earlier || !isChanged || navigation.kind === 'soft') return [];
  const caller = changerOf(wait);
  const isAlike =
    earlier.type === lcp.type && (earlier.size ?? 0) >= (lcp.size ?? Infinity) * LOAD.sameContent;
  const isForeign = caller && analysis.code.ownership.isThirdParty(caller.code.url);
  const shown = paintingTask(
    analysis,
    navigation,
    thread,
    micros(navigation.start + earlier.value),
    earlier.nodeId,
  );
  if (!(isAlike || isForeign) || !shown || graph.task(shown) === frame) return [];
  const edits = { edges: new Map([[frame, [graph.after(graph.task(shown), 'follows')]]]) };
  return [
    {
      cause: { kind: 'replacedPaint', id: `replacedPaint ${navigation.url}`, caller, earlier },
      spans: gainBefore(wait, edits, path.find(({ node }) => node === frame)?.start ?? 0),
      edits,
    },
  ];
}
