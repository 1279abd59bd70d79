import type { RecordedCase } from './cases.js';

/** The part of `diagnose --json` that is scored. */
export interface Report {
  readonly navigations: readonly {
    readonly vitals: readonly { readonly name: string; readonly value: number }[];
    readonly projectedLcpMs?: number | null;
  }[];
  readonly findings: readonly Finding[];
  readonly diagnostics: readonly { readonly code: string }[];
}

interface Finding {
  readonly title: string;
  readonly severity: string;
  readonly detail: string | null;
  readonly location: object | null;
  readonly effects: readonly string[];
  readonly chain: readonly { readonly text: string; readonly detail: string | null }[];
  readonly fix: string | null;
  readonly saving?: { readonly metric: string; readonly ms: number } | null;
}

export interface Reports {
  readonly slow: Report;
  readonly fixed?: Report;
  readonly throttled?: Report;
}

export const CHECKS = {
  evidence: 'The first finding names all evidence',
  advice: 'Its advice fits',
  innocent: 'No bystander is blamed',
  conditions: "The recording's conditions are reported",
  healthy: 'A healthy page has no problem',
  fixed: 'A fixed twin has no problem',
  saving: 'The saving is within 20% of the slow metric',
  projection: 'The projected LCP is within 20%',
} as const;
export type Check = keyof typeof CHECKS;

/** Two recordings of one page can differ by a tenth, and a saving is the difference of two. */
const MOST_ERROR = 0.2;

export interface Score {
  /** For each check that applies to the case: what is wrong, or null. */
  readonly faults: Partial<Record<Check, string | null>>;
  readonly savingError?: number;
  readonly projectionError?: number;
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const missesOf = ({ faults }: Score): string[] =>
  Object.entries(faults).flatMap(([check, fault]) => (fault === null ? [] : `${check}: ${fault}`));

const matches = (text: string, pattern: string) => new RegExp(pattern, 'i').test(text);
const problemsOf = ({ findings }: Report) =>
  findings.filter(({ severity }) => severity === 'problem').map(({ title }) => title);
const listed = (label: string, items: readonly string[]) =>
  items.length === 0 ? null : `${label} ${items.map((item) => `"${item}"`).join(', ')}`;

/** The pieces of the case's evidence that a text lacks. */
export const missingEvidence = ({ truth }: RecordedCase, text: string): string[] =>
  truth.evidence.filter((piece) => !(truth.metric ? matches(text, piece) : text.includes(piece)));

/** How far a predicted saving is from the recorded one, as a share of the slow metric. */
export const savingError = (predicted: number, { slow, fixed }: { slow: number; fixed: number }): number =>
  Math.abs(predicted - (slow - fixed)) / slow;

function evidenceFault(subject: RecordedCase, { findings }: Report): string | null {
  const isPlanted = !subject.truth.metric;
  const textOf = ({ title, detail, location, chain, effects }: Finding) =>
    [title, detail, Object.values(location ?? {}), chain.flatMap((link) => [link.text, link.detail])]
      .concat(isPlanted ? effects : [])
      .flat()
      .join('\n');
  // A planted `misc-*` recording mixes several causes, so any finding may name its own.
  const candidates = isPlanted && subject.name.startsWith('misc-') ? findings : findings.slice(0, 1);
  if (candidates.length === 0) return 'no finding';
  const missing = candidates.map((finding) => missingEvidence(subject, textOf(finding)));
  return missing.some(({ length }) => length === 0) ? null : listed('lacks', missing[0]);
}

function scoreSaving({ truth }: RecordedCase, { findings }: Report): Score | undefined {
  if (!truth.recordedMs) return undefined;
  const saving = findings[0]?.saving;
  // No prediction for this metric counts as a prediction of no gain.
  const predicted = saving && saving.metric.toLowerCase() === truth.metric ? saving.ms : 0;
  const error = savingError(predicted, truth.recordedMs);
  const { slow, fixed } = truth.recordedMs;
  const fault = `predicts ${Math.round(predicted)} ms of ${truth.metric}, recorded ${slow} - ${fixed} = ${slow - fixed}`;
  return { faults: { saving: error > MOST_ERROR ? fault : null }, savingError: error };
}

function scoreProjection({ slow, throttled }: Reports): Score | undefined {
  const recorded = throttled?.navigations.at(-1)?.vitals.find(({ name }) => name === 'LCP')?.value;
  if (recorded === undefined) return undefined;
  const projected = slow.navigations.at(-1)?.projectedLcpMs ?? 0;
  const error = Math.abs(projected - recorded) / recorded;
  const fault = `projects ${Math.round(projected)} ms, recorded ${Math.round(recorded)}`;
  return { faults: { projection: error > MOST_ERROR ? fault : null }, projectionError: error };
}

/** Holds the reports on a case and its twins to the case's truth. */
export function scoreCase(subject: RecordedCase, reports: Reports): Score {
  const { evidence, advice, innocent = [], conditions, healthy, fixedStillSlow } = subject.truth;
  const { slow, fixed } = reports;
  const faults: Score['faults'] = {};
  if (healthy || evidence.length === 0) faults.healthy = listed('reports', problemsOf(slow));
  else faults.evidence = evidenceFault(subject, slow);
  if (advice) faults.advice = matches(slow.findings[0]?.fix ?? '', advice) ? null : `lacks "${advice}"`;
  if (innocent.length > 0) {
    const blamed = innocent.filter((pattern) => problemsOf(slow).some((title) => matches(title, pattern)));
    faults.innocent = listed('blames', blamed);
  }
  if (conditions) {
    const unsaid = conditions.filter((wanted) => !slow.diagnostics.some(({ code }) => code === wanted));
    faults.conditions = listed('lacks', unsaid);
  }
  if (fixed && !fixedStillSlow) faults.fixed = listed('reports', problemsOf(fixed));
  const [saving, projection] = [scoreSaving(subject, slow), scoreProjection(reports)];
  return { ...saving, ...projection, faults: { ...faults, ...saving?.faults, ...projection?.faults } };
}
