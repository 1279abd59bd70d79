import { type LayoutShift, type Micros, micros, type Thread } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { stepLink } from '../findings/chains.js';
import type { Link, Suspect } from '../findings/model.js';
import { stepsOf } from '../findings/steps.js';
import { libraryAt } from '../fixes/load/changer.js';
import type { Mover, ShiftCause } from '../fixes/shift/model.js';
import { movementOf } from '../fixes/shift/movement.js';
import { moverOf } from '../fixes/shift/movers.js';
import { segmentsBefore } from '../graph/critical-path.js';
import { taskMilestone } from '../graph/milestones.js';
import type { Basis, Segment } from '../graph/model.js';
import { taskAt } from '../graph/tasks.js';
import { GRAPH, SHIFT } from '../policy.js';
import { VITAL_LIMITS } from '../vital-limits.js';

const GOOD = VITAL_LIMITS.CLS.good;

/** The last two things that a script had been waiting for, which explain why its change came so late. */
function leadUpTo(analysis: Analysis, thread: Thread, moment: Micros): Link[] {
  const task = taskAt(thread, moment);
  const segments: Segment[] = [];
  for (const segment of task
    ? segmentsBefore(taskMilestone(analysis, task, analysis.trace.bounds.start))
    : []) {
    const isDocument =
      'request' in segment &&
      segment.request.resourceType === 'Document' &&
      segment.next?.rule !== 'loadEvent';
    if (segment.kind === 'unexplained' || isDocument || segments.unshift(segment) === SHIFT.mostSegments)
      break;
  }
  return stepsOf(analysis, segments)
    .filter(({ type }) => type !== 'thread')
    .slice(-2)
    .map((step) => stepLink(analysis, step));
}

function idOf(mover: Mover): string {
  if (mover.type === 'script') return `${mover.caller.code.file} ${mover.caller.code.name}`;
  return mover.type === 'animation' ? mover.animation.name : 'url' in mover ? mover.url : mover.type;
}

const authorOf = (link: Link) =>
  link.type !== 'step' ? undefined : link.step.type === 'timer' ? link.step.scheduling.by : link.by;

/** What moved an element, and the chain from that to the element. */
export function explainShift(
  analysis: Analysis,
  shift: LayoutShift,
): { cause: ShiftCause; basis: Basis; chain: Link[] } {
  const movement = movementOf(analysis, shift);
  const found = moverOf(analysis, movement);
  const lead = found.changed === undefined ? [] : leadUpTo(analysis, shift.thread, found.changed);
  // A small component can fall between two samples. The code that led to its render is the next best.
  const author =
    found.mover.type === 'unknown' && found.changed !== undefined
      ? (lead.map(authorOf).findLast(Boolean) ?? libraryAt(analysis, shift.thread, found.changed))
      : undefined;
  // A script that runs as soon as a stylesheet has come only switches it on, as with `media="print"`.
  const awaited = lead.at(-1);
  const sheet =
    awaited?.type === 'step' && awaited.step.type === 'request' ? awaited.step.request : undefined;
  const isSwitchedOn =
    sheet?.resourceType === 'Stylesheet' &&
    !sheet.renderBlocking &&
    (found.changed ?? 0) - sheet.end < GRAPH.handOver;
  const mover: Mover = isSwitchedOn
    ? { type: 'stylesheet', url: sheet.url }
    : author
      ? { type: 'script', caller: author }
      : found.mover;
  const basis = author || mover.type === 'unknown' ? 'inferred' : found.basis;
  const request = 'request' in mover && mover.request;
  const changer = 'caller' in found.mover && found.mover.caller;
  const chain: Link[] = [
    ...lead,
    ...(request
      ? [
          stepLink(analysis, {
            type: 'request',
            request,
            start: request.start,
            end: request.end,
            basis,
            phase: undefined,
            rule: undefined,
          }),
        ]
      : []),
    ...(changer ? [{ type: 'change', by: changer, basis } as const] : []),
    { type: 'movement', ...movement },
  ];
  return { cause: { kind: 'shift', id: `shift ${idOf(mover)}`, mover, movement }, basis, chain };
}

/** The causes of the worst cluster of shifts in each navigation, which is the one that sets CLS. */
export function layoutShifts(analysis: Analysis): Suspect[] {
  return analysis.trace.page.navigations.flatMap((navigation) => {
    const { cls, shiftClusters } = navigation;
    const [cluster] = shiftClusters;
    if (!cluster || cls < SHIFT.noticeable) return [];
    const groups = new Map<string, ReturnType<typeof explainShift> & { shifts: LayoutShift[] }>();
    for (const shift of cluster.shifts.toSorted((a, b) => b.score - a.score).slice(0, SHIFT.mostShifts)) {
      const explained = explainShift(analysis, shift);
      cached(groups, explained.cause.id, () => ({ ...explained, shifts: [] })).shifts.push(shift);
    }
    return [...groups.values()]
      .map((group) => ({ ...group, score: group.shifts.reduce((sum, { score }) => sum + score, 0) }))
      .sort((a, b) => b.score - a.score)
      .filter(({ score }, rank) => rank === 0 || score >= Math.max(SHIFT.noticeable, cls / 6))
      .map(
        ({ shifts, score, ...explained }, rank): Suspect => ({
          ...explained,
          saving: undefined,
          window: {
            start: micros(cluster.start - GRAPH.handOver),
            end: micros(cluster.end + GRAPH.handOver),
          },
          effect: {
            type: 'shift',
            navigation,
            score,
            shifts,
            time: micros(0),
            cost: score * SHIFT.weight,
            isProblem: cls > GOOD && (rank === 0 || score > GOOD),
          },
        }),
      );
  });
}
