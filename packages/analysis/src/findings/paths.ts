import { type Interaction, type Micros, micros, type Navigation } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { isDevelopmentBuild } from '../conditions/index.js';
import type { PaintWait } from '../fixes/load/model.js';
import { waitFor } from '../fixes/load/wait.js';
import { criticalPath } from '../graph/critical-path.js';
import { interactionMilestone, paintMilestone } from '../graph/milestones.js';
import type { Conditions } from '../graph/model.js';
import { bodyOf, isOnTheWire } from '../graph/network.js';
import { paintOf } from '../graph/paint/paint.js';
import { GRAPH } from '../policy.js';
import { busyTime } from '../trees/tasks.js';
import { clipped, type InputPhase, type Step, stepsOf } from './steps.js';

/** A shorter part of a paint is not worth a finding. */
const leastOfPaint = (total: number) => Math.max(300_000, total / 10);

/** The time to a navigation's paint. Undefined where it has none. */
export function paintWait(
  analysis: Analysis,
  navigation: Navigation,
  { floor, conditions }: { floor?: Micros; conditions?: Conditions } = {},
): PaintWait | undefined {
  const paint = paintOf(analysis, navigation);
  if (!paint) return undefined;
  const milestone = paintMilestone(analysis, paint, floor);
  return Object.assign(waitFor(milestone, leastOfPaint, conditions), { paint, frame: milestone.frame });
}

const waits = () => ({
  recorded: new Map<Navigation, PaintWait | undefined>(),
  projected: new Map<Navigation, PaintWait | undefined>(),
});

export const recordedWait = (analysis: Analysis, navigation: Navigation): PaintWait | undefined =>
  cached(analysis.memo(waits).recorded, navigation, () => paintWait(analysis, navigation));

/** A file with no word on throttling shows it by headers that are held back after their first byte. */
function isThrottled({ trace: { metadata } }: Analysis, { requests }: Navigation): boolean {
  if (metadata.networkThrottling !== undefined) return metadata.networkThrottling !== 'No throttling';
  const timings = requests.flatMap((request) => (isOnTheWire(request) && request.network) || []);
  return (
    timings.filter(({ firstByte, headersEnd }) => headersEnd - firstByte > 100_000).length * 2 >
    timings.length
  );
}

/** An unthrottled load, replayed on a slow phone. A development build would tell nothing of what users get. */
export const projectedWait = (analysis: Analysis, navigation: Navigation): PaintWait | undefined =>
  cached(analysis.memo(waits).projected, navigation, () => {
    const { lcp, document, readyFrom } = navigation;
    if (!lcp || !document || !isOnTheWire(document) || readyFrom) return undefined;
    if (isThrottled(analysis, navigation) || isDevelopmentBuild(analysis)) return undefined;
    const slowdown = GRAPH.slowPhone.slowdown / (analysis.trace.metadata.cpuThrottling || 1);
    return paintWait(analysis, navigation, {
      conditions: { ...GRAPH.slowPhone, latency: micros(GRAPH.slowPhone.latency), slowdown },
    });
  });

/** More than a load can take on a slow phone: as if all its bytes, round trips and work were on the path. */
export function projectionBound({ start, lcp, requests, mainThread }: Navigation): number {
  const end = micros(start + (lcp?.value ?? 0));
  const early = requests.filter((request) => request.start < end + GRAPH.rivalMargin);
  let roundTrips = Math.floor(
    early.filter(({ protocol }) => protocol.startsWith('http/1')).length / GRAPH.connections,
  );
  let answered = -Infinity;
  for (const request of early
    .filter((each) => each.start < end)
    .sort((a, b) => bodyOf(a).start - bodyOf(b).start)) {
    if (request.start < answered) continue;
    roundTrips += 1 + request.redirects.length;
    answered = bodyOf(request).start;
  }
  const { latency, bytesPerSecond, slowdown } = GRAPH.slowPhone;
  const bytes = early.reduce((sum, { transferBytes }) => sum + transferBytes, 0);
  const work = mainThread ? busyTime(mainThread, { start, end: micros(end + GRAPH.rivalMargin) }) : 0;
  return end - start + roundTrips * latency + (bytes / bytesPerSecond) * 1e6 + work * slowdown;
}

/** LCP as `record --network slow-4g --cpu 4` would measure it. Undefined for a throttled load or a development build. */
export const projectedLcp = (analysis: Analysis, navigation: Navigation): Micros | undefined =>
  projectedWait(analysis, navigation)?.total;

/** The paint of a navigation as a replay with no edit times it, which is as it was recorded. */
export function replayedLcp(analysis: Analysis, navigation: Navigation): Micros | undefined {
  const wait = recordedWait(analysis, navigation);
  return wait && micros(wait.replayed({}).end(wait.node) - wait.graph.floor);
}

/** What a navigation's largest paint, or its first where it has none, waited for. The steps add up to it. */
export function paintPath(analysis: Analysis, navigation: Navigation): Step[] {
  const wait = recordedWait(analysis, navigation);
  return wait ? stepsOf(analysis, wait.path, wait.latency) : [];
}

export const phasesOf = ({ start, processingStart, processingEnd, end }: Interaction) =>
  [
    { phase: 'inputDelay', start, end: processingStart },
    { phase: 'processing', start: processingStart, end: processingEnd },
    { phase: 'presentation', start: processingEnd, end },
  ] satisfies { phase: InputPhase; start: Micros; end: Micros }[];

/** What an input waited for, by its phases. The steps add up to it. */
export function interactionPath(analysis: Analysis, interaction: Interaction): Step[] {
  const path = criticalPath(interactionMilestone(analysis, interaction));
  const pieces = phasesOf(interaction).flatMap(({ phase, start, end }) =>
    path.flatMap((segment) => {
      const part = clipped(segment, start, end);
      return part ? { ...part, phase } : [];
    }),
  );
  return stepsOf(analysis, pieces);
}
