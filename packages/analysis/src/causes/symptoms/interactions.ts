import { type Interaction, lengthOf, micros, overlap, sliceRange } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { type WorkCause, workCausesIn } from '../../fixes/work/index.js';
import { VITAL_LIMITS } from '../../vital-limits.js';
import type { Link, Phase, Suspect } from '../model.js';
import { workLink } from '../paths/links.js';

const GOOD = VITAL_LIMITS.INP.good;
const NOTICEABLE = 100_000;
const MOST_INTERACTIONS = 20;
/** Delay after a tap is felt more than the same delay in a load: the bar is 200 ms against 2,500. */
const WEIGHT = 3;

/** The phase that a hotspot's longest slice mostly ran in. */
function phaseOf({ start, processingStart, processingEnd, end }: Interaction, { ref }: WorkCause): Link {
  const ran = sliceRange(ref.thread.slices, ref.slice);
  const phases: { phase: Phase; start: typeof start; end: typeof end }[] = [
    { phase: 'inputDelay', start, end: processingStart },
    { phase: 'processing', start: processingStart, end: processingEnd },
    { phase: 'presentation', start: processingEnd, end },
  ];
  const most = phases.reduce((best, each) => (overlap(each, ran) > overlap(best, ran) ? each : best));
  return { type: 'phase', phase: most.phase, time: lengthOf(most) };
}

/** The work that an interaction waited for, largest first, each with its chain. */
export function explainInteraction(
  analysis: Analysis,
  interaction: Interaction,
): { hotspot: WorkCause; chain: Link[] }[] {
  const scope = { thread: interaction.thread, spans: [interaction], leastTime: lengthOf(interaction) / 5 };
  return workCausesIn(analysis, scope).map((hotspot) => ({
    hotspot,
    chain: [phaseOf(interaction, hotspot), workLink(hotspot)],
  }));
}

export function slowInteractions(analysis: Analysis): Suspect[] {
  const slowest = analysis.trace.page.interactions
    .filter((interaction) => lengthOf(interaction) > NOTICEABLE)
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, MOST_INTERACTIONS);
  const found = slowest.flatMap((interaction) =>
    explainInteraction(analysis, interaction).map((part, rank) => ({ interaction, rank, ...part })),
  );
  const ids = found.map(({ hotspot }) => hotspot.id);
  return found.map(({ interaction, rank, hotspot, chain }, index) => {
    const { time } = hotspot;
    const isBad = lengthOf(interaction) > GOOD;
    const count = ids.filter((id) => id === ids[index]).length;
    return {
      cause: { type: 'work', hotspot },
      effect: {
        type: 'interaction',
        interaction,
        count,
        time: micros(time),
        cost: time * (isBad ? WEIGHT : 1),
        isProblem: isBad && hotspot.kind !== 'browser' && (rank === 0 || time > GOOD),
      },
      chain,
      window: { start: interaction.start, end: interaction.end },
    };
  });
}
