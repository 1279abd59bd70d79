import { type Micros, micros } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { invalidatorBefore, scriptedChangeBefore } from '../../attribution/index.js';
import { parserTasks } from '../../graph/edges/parser.js';
import type { Basis } from '../../graph/model.js';
import { loadAt } from '../../graph/network.js';
import { previousFrame, taskAt } from '../../graph/tasks.js';
import { type ShiftCulprit, shiftCulprits } from '../../insights/evidence/shift-culprits.js';
import { MOVER } from '../../policy.js';
import type { Movement, Mover } from './model.js';

/** Images explain a move down that is about as far as they are tall, unless they lie below what moved. */
function fittingImage(culprits: readonly ShiftCulprit[], { pixels, top, direction }: Movement) {
  const images = culprits.flatMap((each) => (each.type === 'image' && each.top <= top + pixels ? each : []));
  if (pixels === 0 || direction === 'sideways') return images[0];
  const together = images.reduce((sum, { height }) => sum + height, 0);
  const [closest] = images.toSorted((a, b) => Math.abs(a.height - pixels) - Math.abs(b.height - pixels));
  return direction === 'down' &&
    together * MOVER.roughly >= pixels &&
    closest.height <= pixels * MOVER.roughly * 2
    ? closest
    : undefined;
}

function moverOfCulprit(culprit: ShiftCulprit): Mover {
  if (culprit.type === 'animation') return { type: 'animation', animation: culprit };
  if (culprit.type === 'font') return { ...culprit, url: culprit.request.url };
  return culprit.type === 'image' ? culprit : { type: 'iframe', url: culprit.url ?? '' };
}

/** What the browser itself took in since the frame before: a stylesheet that did not block, or more of the document. */
function lateFiles(analysis: Analysis, { shift: { time } }: Movement, since: number): Mover[] {
  const load = loadAt(analysis, time);
  const stylesheet = analysis.trace.page.requests.findLast(
    ({ resourceType, renderBlocking, end }) =>
      resourceType === 'Stylesheet' && !renderBlocking && end <= time && end > since,
  );
  const isParsing = load && parserTasks(analysis, load).some(({ start }) => start > since && start < time);
  return [
    ...(stylesheet ? [{ type: 'stylesheet', url: stylesheet.url, request: stylesheet } as const] : []),
    ...(isParsing && load.document
      ? [{ type: 'markup', url: load.url, request: load.document } as const]
      : []),
  ];
}

/**
 * What moved an element. Only what changed since the frame before can have, and of those the rectangles choose.
 * `changed` is when a script changed the page, if that is the cause.
 */
export function moverOf(
  analysis: Analysis,
  movement: Movement,
): { mover: Mover; basis: Basis; changed?: Micros } {
  const { shift, pixels } = movement;
  const { thread, time } = shift;
  const since = previousFrame(
    analysis,
    thread,
    micros(time - MOVER.recently),
    taskAt(thread, time)?.start ?? time,
  );
  const culprits = shiftCulprits(analysis, shift);
  const image = fittingImage(culprits, movement);
  if (image) return { mover: image, basis: 'observed' };

  const changer = invalidatorBefore(analysis, thread, time, 'newest');
  const moment = changer?.time ?? scriptedChangeBefore(analysis, thread, time);
  const changed =
    moment !== undefined && (taskAt(thread, moment)?.end ?? moment) > since ? moment : undefined;
  const caller = changed === undefined ? undefined : changer;
  const others = [
    ...culprits.filter(({ type }) => type !== 'image').map(moverOfCulprit),
    ...lateFiles(analysis, movement, since),
  ];
  const basis = others.length + Number(changed !== undefined) === 1 ? 'observed' : 'inferred';
  const isLikelier = ({ type }: Mover) =>
    changed === undefined ||
    type === 'iframe' ||
    type === 'stylesheet' ||
    (type !== 'markup' && pixels <= MOVER.smallMove);
  const other = others.find(isLikelier);
  if (other)
    return other.type === 'iframe'
      ? { mover: { ...other, caller }, basis: 'observed', changed }
      : { mover: other, basis };
  if (changed !== undefined)
    return { mover: caller ? { type: 'script', caller } : { type: 'unknown' }, basis, changed };
  return {
    mover: culprits.length > 0 ? moverOfCulprit(culprits[0]) : { type: 'unknown' },
    basis: 'inferred',
  };
}
