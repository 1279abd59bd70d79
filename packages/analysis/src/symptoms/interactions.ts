import { type Interaction, lengthOf, micros } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { cpuShareOf } from '../conditions/busy-machine.js';
import type { Link, Saving, Suspect } from '../findings/model.js';
import { phasesOf } from '../findings/paths.js';
import { chargesOf } from '../fixes/load/charges.js';
import type { Charge } from '../fixes/load/model.js';
import { waitFor } from '../fixes/load/wait.js';
import { isWork, work } from '../fixes/load/work.js';
import { interactionMilestone } from '../graph/milestones.js';
import { INPUT } from '../policy.js';
import { overlapWith, totalOf } from '../ranges.js';
import { VITAL_LIMITS } from '../vital-limits.js';

const GOOD = VITAL_LIMITS.INP.good;

function chainOf(interaction: Interaction, { cause, spans }: Charge): Link[] {
  const covered = overlapWith(spans);
  const most = phasesOf(interaction).reduce((best, each) => (covered(each) > covered(best) ? each : best));
  return isWork(cause)
    ? [
        { type: 'phase', phase: most.phase, time: lengthOf(most) },
        { type: 'work', cause },
      ]
    : [];
}

/** The work that an interaction waited for, the largest saving first, each with its chain. */
export const explainInteraction = (
  analysis: Analysis,
  interaction: Interaction,
): (Charge & { chain: Link[] })[] =>
  chargesOf(
    waitFor(interactionMilestone(analysis, interaction), (total) => total / 5),
    [work],
  ).map((charge) => ({ ...charge, chain: chainOf(interaction, charge) }));

export function slowInteractions(analysis: Analysis): Suspect[] {
  const slowest = analysis.trace.page.interactions.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  const explained = new Map(
    slowest
      .filter((interaction) => lengthOf(interaction) > INPUT.noticeable)
      .slice(0, INPUT.mostInteractions)
      .map((interaction) => [interaction, explainInteraction(analysis, interaction)]),
  );
  const gainIn = (interaction: Interaction, id: string) =>
    explained.get(interaction)?.find(({ cause }) => cause.id === id)?.saving ?? 0;

  /** INP is the slowest interaction, so after a fix it is whichever is slowest then. */
  function savingOf(interaction: Interaction, { cause, saving }: Charge): Saving {
    const total = lengthOf(interaction);
    if (interaction !== slowest[0]) return { metric: 'interaction', time: saving, total };
    const known = [...explained.keys()];
    const leftOf = (each: Interaction) => 1 - gainIn(each, cause.id) / lengthOf(each);
    // Those that were not explained are taken to gain as the last of the same type that was.
    const unexplained = slowest.slice(known.length).map((each) => {
      const like =
        lengthOf(each) > INPUT.noticeable ? known.findLast(({ type }) => type === each.type) : undefined;
      return lengthOf(each) * (like ? leftOf(like) : 1);
    });
    const after = [...known.map((each) => lengthOf(each) * leftOf(each)), ...unexplained].reduce((a, b) =>
      Math.max(a, b),
    );
    return { metric: 'INP', time: micros(Math.round(total - after)), total };
  }

  const byCause = new Map<
    string,
    { interaction: Interaction; charge: Charge & { chain: Link[] }; rank: number }[]
  >();
  for (const [interaction, charges] of explained) {
    for (const [rank, charge] of charges.entries())
      cached(byCause, charge.cause.id, () => []).push({ interaction, charge, rank });
  }
  return [...byCause.values()].map((parts): Suspect => {
    const isMain = ({ interaction, charge: { cause, spans }, rank }: (typeof parts)[number]) =>
      // A starved machine stretches every task, but not a wait.
      lengthOf(interaction) * (cause.kind === 'waiting' ? 1 : cpuShareOf(analysis)) > GOOD &&
      cause.kind !== 'browser' &&
      (rank === 0 || totalOf(spans) > Math.max(GOOD, lengthOf(interaction) / 4));
    // It is told by the slowest interaction of which it is a main cause.
    const main = parts.find(isMain);
    const { interaction, charge } = main ?? parts[0];
    const { cause, basis, chain, saving, spans } = charge;
    const time = totalOf(spans);
    return {
      cause,
      basis,
      chain,
      saving: cause.kind === 'browser' ? undefined : savingOf(interaction, charge),
      window: { start: interaction.start, end: interaction.end },
      effect: {
        type: 'interaction',
        interaction,
        count: parts.length,
        isAtLeast: slowest.some((each) => lengthOf(each) > INPUT.noticeable && !explained.has(each)),
        time,
        cost: Math.max(saving, time / 2) * (lengthOf(interaction) > GOOD ? INPUT.weight : 1),
        isProblem: main !== undefined,
      },
    };
  });
}
