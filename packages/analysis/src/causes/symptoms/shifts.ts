import { type LayoutShift, type Micros, micros, sliceAt, type Thread } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { invalidatorBefore, isRecent, scriptedChangeBefore, updaterOf } from '../../attribution/index.js';
import { cached } from '../../cached.js';
import { type ShiftCulprit, shiftCulprits } from '../../insights/evidence/shift-culprits.js';
import { VITAL_LIMITS } from '../../vital-limits.js';
import type { Link, Mover, Suspect } from '../model.js';
import { waitsBefore } from '../paths/critical-path.js';
import { lastAuthorIn, linksOf, listenerOf, requestLink, updateLink } from '../paths/links.js';

const GOOD = VITAL_LIMITS.CLS.good;
const NOTICEABLE = 0.02;
const MOST_SHIFTS = 60;
/** Puts a CLS of 0.25, where poor begins, level with two seconds of a late paint. */
const WEIGHT = 8e6;
const RECENTLY = 150_000;

function moverOf(culprit: ShiftCulprit): Mover {
  if (culprit.type === 'animation')
    return { type: 'animation', name: culprit.name, properties: culprit.properties };
  if (culprit.type === 'font') return { ...culprit, url: culprit.request.url };
  return culprit.type === 'image' ? culprit : { type: 'iframe', url: culprit.url ?? '' };
}

/** The element that moved furthest, weighed by its size. */
function elementOf(shift: LayoutShift): Link {
  const moves = shift.nodes.map(({ name, from, to }) => {
    const isShown = to[2] * to[3] > 0 && from[2] * from[3] > 0;
    const pixels = isShown ? Math.round(Math.hypot(to[0] - from[0], to[1] - from[1])) : 0;
    return { name, pixels, weight: pixels * to[2] * to[3] || 0 };
  });
  const [{ name, pixels } = { name: undefined, pixels: 0 }] = moves.sort((a, b) => b.weight - a.weight);
  return { type: 'element', shift, name, pixels };
}

/** What a script had been waiting for, which explains why its change came so late. */
function leadUpTo(analysis: Analysis, thread: Thread, moment: Micros): Link[] {
  const waits = waitsBefore(analysis, { thread, moment }, analysis.trace.bounds.start);
  const slice = sliceAt(thread.slices, moment);
  const updater = slice === undefined ? undefined : updaterOf(analysis, { thread, slice });
  return [
    ...linksOf(analysis, waits.filter(({ type }) => type !== 'thread').slice(-2)),
    ...(updater ? updateLink(analysis, updater) : []),
  ];
}

const lateStylesheets = ({ trace }: Analysis) =>
  trace.page.requests.filter(
    ({ resourceType, renderBlocking }) => resourceType === 'Stylesheet' && !renderBlocking,
  );

/** What moved an element, and the chain from the element to that. */
export function explainShift(analysis: Analysis, shift: LayoutShift): { mover: Mover; chain: Link[] } {
  const { thread, time } = shift;
  const element = elementOf(shift);
  const [culprit] = shiftCulprits(analysis, shift);
  const stylesheet = analysis
    .memo(lateStylesheets)
    .findLast(({ end }) => end <= time && end > time - RECENTLY);
  const found: Mover | undefined = culprit
    ? moverOf(culprit)
    : stylesheet && { type: 'stylesheet', url: stylesheet.url, request: stylesheet };
  if (found && found.type !== 'iframe') {
    return {
      mover: found,
      chain: [
        element,
        ...('request' in found && found.request ? [requestLink(analysis, found.request)] : []),
      ],
    };
  }
  const changer = invalidatorBefore(analysis, thread, time, 'newest');
  const moment = changer?.time ?? scriptedChangeBefore(analysis, thread, time);
  if (moment === undefined || !isRecent(thread, moment, time))
    return { mover: found ?? { type: 'unknown' }, chain: [element] };
  const lead = leadUpTo(analysis, thread, moment);
  // A small component can fall between two samples. The code that led to its render is the next best.
  const caller = changer ?? lastAuthorIn(lead);
  if (!caller) return { mover: found ?? { type: 'unknown' }, chain: [element, ...lead] };
  const change: Link[] = changer
    ? [...(changer.ref ? listenerOf(changer.ref) : []), { type: 'change', by: changer }]
    : [];
  return {
    mover: found ? { ...found, caller } : { type: 'script', caller },
    chain: [element, ...lead, ...change],
  };
}

export function moverId(mover: Mover): string {
  if (mover.type === 'script') return `${mover.caller.code.file} ${mover.caller.code.name}`;
  return mover.type === 'animation' ? mover.name : 'url' in mover ? mover.url : mover.type;
}

/** The causes of the worst cluster of shifts in each navigation, which is the one that sets CLS. */
export function layoutShifts(analysis: Analysis): Suspect[] {
  return analysis.trace.page.navigations.flatMap((navigation) => {
    const {
      cls,
      shiftClusters: [cluster],
    } = navigation;
    if (!cluster || cls < NOTICEABLE) return [];
    const groups = new Map<string, ReturnType<typeof explainShift> & { shifts: LayoutShift[] }>();
    for (const shift of cluster.shifts.toSorted((a, b) => b.score - a.score).slice(0, MOST_SHIFTS)) {
      const explained = explainShift(analysis, shift);
      cached(groups, moverId(explained.mover), () => ({ ...explained, shifts: [] })).shifts.push(shift);
    }
    return [...groups.values()]
      .map((group) => ({ ...group, score: group.shifts.reduce((sum, { score }) => sum + score, 0) }))
      .sort((a, b) => b.score - a.score)
      .filter(({ score }, rank) => rank === 0 || score >= Math.max(NOTICEABLE, cls / 6))
      .map(
        ({ mover, chain, shifts, score }, rank): Suspect => ({
          cause: { type: 'shift', mover },
          effect: {
            type: 'shift',
            navigation,
            score,
            shifts,
            time: micros(0),
            cost: score * WEIGHT,
            isProblem: cls > GOOD && (rank === 0 || score > GOOD),
          },
          chain,
          window: { start: micros(cluster.start - RECENTLY), end: micros(cluster.end + RECENTLY) },
        }),
      );
  });
}
