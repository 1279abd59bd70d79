import { escapeLine } from '@tracebrief/serialize';
import { fromMs } from '@tracebrief/trace';
import { codeSpan, ms, plural } from '../text/index.js';
import type { Session } from '../types.js';
import { stepText } from './chain.js';
import { type Diagnosis, diagnose, type FindingReport } from './diagnosis.js';

export const NO_MODEL = 'Computed from the trace. No model was used.';

/** `2 problems, 1 note`. */
export function verdictOf({ findings }: Diagnosis): string {
  const problems = findings.filter(({ severity }) => severity === 'problem').length;
  const notes = findings.length - problems;
  return `${problems === 0 ? 'No problem found' : plural(problems, 'problem')}${notes > 0 ? `, ${plural(notes, 'note')}` : ''}`;
}

/** Our own words name HTML tags, which Markdown would take for markup. */
const withTagsAsCode = (text: string) =>
  text.replace(/`[^`]*`|<\w[^>]*>/g, (part) => (part[0] === '<' ? codeSpan(part) : part));

function findingBlock(
  { title, severity, effects, chain, detail, fix }: FindingReport,
  rank: number,
): string[] {
  const steps = chain.map(({ text, ms: time, key, detail }, index) => {
    const step = {
      text,
      time: time === null ? undefined : fromMs(time),
      key: key ?? undefined,
      detail: detail ?? undefined,
    };
    return `${index + 1}. ${stepText(step)}`;
  });
  return [
    `## ${rank + 1}. ${title}`,
    `**${severity === 'problem' ? 'Problem' : 'Note'}:** ${effects.join('; ')}.`,
    steps.join('\n'),
    detail ? `${detail}.` : '',
    `**Fix:** ${withTagsAsCode(fix)}`,
  ];
}

function vitalsTable({ url, vitals }: Diagnosis['navigations'][number]): string {
  const rows = vitals.map(({ name, text, rating, phases }) => {
    const parts = phases.map((phase) => `${phase.name} ${ms(fromMs(phase.ms))}`);
    return `| ${name} | ${text} | ${rating} | ${parts.join(', ')} |`;
  });
  return [
    `| ${url ? codeSpan(escapeLine(url)) : 'Vital'} | Value | Rating | Phases |`,
    '| --- | ---: | --- | --- |',
    ...rows,
  ].join('\n');
}

/** The diagnosis as Markdown. Text from the trace is in code spans, so it cannot become markup. */
export function diagnosisMarkdown(session: Session): string {
  const diagnosis = diagnose(session, { mark: codeSpan });
  return [
    `# ${verdictOf(diagnosis)}`,
    ...diagnosis.navigations.map(vitalsTable),
    ...diagnosis.findings.flatMap(findingBlock),
    ...diagnosis.diagnostics.map(({ message }) => `> Limit: ${codeSpan(escapeLine(message))}`),
    NO_MODEL,
  ]
    .filter(Boolean)
    .join('\n\n');
}
