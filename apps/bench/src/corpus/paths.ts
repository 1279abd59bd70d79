// What must hold of any diagnosis: time is accounted for once, and none that matters is left out.
import { explainTask, findingsOf, longTasks } from '@tracebrief/analysis';
import { replayedLcp } from '@tracebrief/analysis/internal';
import { type Diagnosis, diagnose, type Session } from '@tracebrief/assistant';
import { LONG_TASK, lengthOf, type Navigation, sliceKey, sliceRange, toMs } from '@tracebrief/trace';

/** A task with this share of a navigation's blocking time, and this long, must be in a finding. */
const LARGE = { share: 0.25, time: 300_000 };

const pathFaults = ({ navigations }: Diagnosis): string[] =>
  navigations
    .flatMap(({ vitals }) => vitals.filter(({ name }) => name === 'LCP' || name === 'INP'))
    .flatMap(({ name, value, path }) => {
      const total = path.reduce((sum, { ms }) => sum + ms, 0);
      const holds = Math.abs(total - value) <= 1 && path.every(({ ms }) => ms >= 0);
      return holds ? [] : `the path of ${name} ${value} ms adds up to ${total}`;
    });

function replayFaults({ analysis }: Session, navigation: Navigation): string[] {
  const { lcp } = navigation;
  if (!lcp) return [];
  const replayed = replayedLcp(analysis, navigation) ?? 0;
  const charged = findingsOf(analysis)
    .flatMap(({ effects }) => effects)
    .reduce(
      (sum, effect) => sum + (effect.type === 'lcp' && effect.navigation === navigation ? effect.time : 0),
      0,
    );
  return [
    ...(Math.abs(replayed - lcp.value) <= 1
      ? []
      : [`LCP ${toMs(lcp.value)} ms replays as ${toMs(replayed)}`]),
    ...(charged <= lcp.value ? [] : [`findings hold ${toMs(charged)} ms of an LCP of ${toMs(lcp.value)}`]),
  ];
}

const savingFaults = ({ analysis }: Session): string[] =>
  findingsOf(analysis).flatMap(({ saving }) =>
    !saving || (saving.time >= 0 && saving.time <= saving.total)
      ? []
      : `a saving of ${saving.time} µs out of ${saving.total}`,
  );

function unmentioned({ analysis }: Session, navigation: Navigation): string[] {
  const tasks = navigation.mainThread ? longTasks(navigation.mainThread, analysis.trace.bounds) : [];
  const ranges = tasks.map((ref) => ({ ref, ...sliceRange(ref.thread.slices, ref.slice) }));
  const blocking = ranges.reduce((sum, range) => sum + lengthOf(range) - LONG_TASK, 0);
  const told = new Set(findingsOf(analysis).map(({ cause }) => cause.id));
  return ranges
    .filter((range) => lengthOf(range) >= LARGE.time && lengthOf(range) - LONG_TASK >= blocking * LARGE.share)
    .filter((range) => {
      const causes = explainTask(analysis, range.ref);
      // A task with no cause at all is the cost of recording.
      return causes.length > 0 && !causes.some(({ id }) => told.has(id));
    })
    .map(({ ref }) => `the long task ${sliceKey(ref)} is in no finding`);
}

export const accountingFaults = (session: Session): string[] => [
  ...pathFaults(diagnose(session)),
  ...savingFaults(session),
  ...session.analysis.trace.page.navigations.flatMap((navigation) => [
    ...replayFaults(session, navigation),
    ...unmentioned(session, navigation),
  ]),
];
