import { micros } from '@tracebrief/trace';
import type { Basis } from '../../graph/model.js';
import { overlapWith, subtract, totalOf } from '../../ranges.js';
import type { Candidate, Charge, Wait } from './model.js';

function basisOf({ path }: Wait, { cause, spans }: Candidate): Basis {
  const isInferred =
    cause.kind === 'unexplained' ||
    ('basis' in cause && cause.basis === 'inferred') ||
    path.some((segment) => segment.end > spans[0].start && segment.next?.basis === 'inferred');
  return isInferred ? 'inferred' : 'observed';
}

/**
 * Charges the parts of a path to their causes, none to two, the largest saving first. The fixes come from the
 * narrowest to the widest, and a wider cause either takes over those within it or gives way to the largest.
 */
export function chargesOf<Of extends Wait>(
  wait: Of,
  fixes: readonly ((wait: Of) => Candidate[])[],
): Charge[] {
  let charges: Charge[] = [];
  for (const candidate of fixes.flatMap((fix) => fix(wait))) {
    if (totalOf(candidate.spans) < wait.leastTime) continue;
    const saving = wait.savingOf(candidate.edits);
    const covered = overlapWith(candidate.spans);
    const timeWithin = ({ spans }: Charge) => spans.reduce((time, span) => time + covered(span), 0);
    const [inner] = charges
      .filter((charge) => timeWithin(charge) >= wait.leastTime)
      .sort((a, b) => b.saving - a.saving);
    if (inner) {
      const related = [{ cause: candidate.cause, time: totalOf(candidate.spans) }, ...inner.related];
      charges = charges.map((charge) => (charge === inner ? { ...inner, related } : charge));
      if (candidate.yieldsTo?.(inner.cause, inner.saving / Math.max(1, saving))) continue;
    }
    const related = inner ? [{ cause: inner.cause, time: totalOf(inner.spans) }] : [];
    charges = [
      ...charges
        .map((charge) => ({ charge, spans: subtract(charge.spans, candidate.spans) }))
        .filter(({ charge, spans }) => totalOf(spans) >= Math.max(wait.leastTime, totalOf(charge.spans) / 2))
        .map(({ charge, spans }) => ({ ...charge, spans })),
      { ...candidate, saving: micros(saving), basis: basisOf(wait, candidate), related },
    ];
  }
  return charges.sort((a, b) => b.saving - a.saving || totalOf(b.spans) - totalOf(a.spans));
}
