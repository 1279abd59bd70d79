import { type Finding, findingsOf, VITAL_LIMITS } from '@tracebrief/analysis';
import { fitLargest, type Section } from '@tracebrief/serialize';
import { lengthOf } from '@tracebrief/trace';
import { severity } from '../summary/vitals.js';
import { plural } from '../text/index.js';
import type { Session } from '../types.js';
import { findingText } from './causes.js';
import { chainRows } from './chain.js';
import { effectText } from './effects.js';
import { savingText } from './saving.js';
import { folded, rowsText, stepRow } from './steps.js';
import { stepsOfVital } from './vitals.js';
import { createVoice, type Voice } from './voice.js';

const MOST_SHOWN = 4;
const MOST_IN_FULL = 2;
const MOST_EFFECTS = 2;
const MOST_PATH_STEPS = 9;

/** Whether a finding's chain is the whole path of an LCP. */
const hasLcpPath = ({ effects: [{ type }] }: Finding) => type === 'lcp' || type === 'softNavigation';

/** The fix is left to the model, which will have read the code. */
function findingLines(voice: Voice, finding: Finding, rank: number, inFull: boolean): string {
  const { title, detail } = findingText(voice, finding);
  const { severity, saving, basis, keys } = finding;
  const effects = finding.effects
    .slice(0, inFull ? MOST_EFFECTS : 1)
    .map((effect) => effectText(voice, effect));
  const lead = `${rank + 1}. ${severity}: ${title}`;
  const key = `[${keys[0]}]`;
  if (!inFull) return `${lead}${keys[0] && !effects[0].includes(key) ? ` ${key}` : ''}. Cost: ${effects[0]}`;
  // A second cause of one paint has the same path as the first.
  const isRepeat = rank > 0 && hasLcpPath(finding) && finding.chain.every(({ type }) => type !== 'work');
  const chain = isRepeat ? '' : rowsText(chainRows(voice, finding.chain));
  return [
    lead,
    `Cost: ${effects.join('; ')}${saving ? `. ${savingText(saving, basis)}` : ''}`,
    chain && `${hasLcpPath(finding) ? 'LCP path' : 'Chain'}: ${chain}`,
    detail,
  ]
    .filter(Boolean)
    .join('\n ');
}

/** The top findings for the opening context. With less room there are fewer, and fewer have their chain. */
export function findingsSection(session: Session): Section {
  const findings = findingsOf(session.analysis);
  if (findings.length === 0)
    return session.analysis.trace.kind === 'page'
      ? 'Findings: no problem found. Any failing insight is minor.'
      : undefined;
  const voice = createVoice(session);
  const problems = findings.filter(({ severity }) => severity === 'problem').length;
  const mostInFull = Math.min(Math.max(problems, 1), MOST_IN_FULL);
  const mostShown = Math.min(findings.length, MOST_SHOWN);
  // Grows by turns: a finding's title, then its chain.
  const write = (size: number) => {
    const inFull = Math.min(Math.ceil(size / 2), mostInFull);
    const shown = findings.slice(0, Math.min(size + 1 - inFull, mostShown));
    const rest = findings.length - shown.length;
    return [
      `Findings, worst first${problems === 0 ? ' (no problem, only notes)' : ''}:`,
      ...shown.map((finding, rank) => findingLines(voice, finding, rank, rank < inFull)),
      ...(rest > 0 ? [`+${plural(rest, 'smaller finding')}`] : []),
    ].join('\n');
  };
  return (maxTokens) =>
    fitLargest(mostShown + mostInFull - 1, write, { maxTokens, countTokens: session.countTokens });
}

/** The path of the vital that is furthest from good, in one line, unless the first finding's chain is that path. */
export function pathSection(session: Session): Section {
  const { analysis } = session;
  const [navigation] = analysis.trace.page.navigations.toSorted((a, b) => severity(b) - severity(a));
  if (!navigation) return undefined;
  const { lcp, inp } = navigation;
  const name =
    inp && lengthOf(inp) / VITAL_LIMITS.INP.good > (lcp?.value ?? 0) / VITAL_LIMITS.LCP.good ? 'INP' : 'LCP';
  const [first] = findingsOf(analysis);
  if (name === 'LCP' && first && hasLcpPath(first)) return undefined;
  const voice = createVoice(session);
  const rows = stepsOfVital(voice, navigation, name).map((step) => ({
    ...stepRow(voice, step),
    key: undefined,
  }));
  if (rows.length === 0) return undefined;
  const line = `${name} path: ${rowsText(folded(rows, MOST_PATH_STEPS))}`;
  return (maxTokens) => (session.countTokens(line) <= maxTokens ? line : '');
}
