import { type Finding, findingsOf, VITAL_LIMITS } from '@tracebrief/analysis';
import { fitLargest, type Section } from '@tracebrief/serialize';
import { lengthOf, type Navigation } from '@tracebrief/trace';
import { severity } from '../summary/vitals.js';
import { plural } from '../text/index.js';
import type { Session } from '../types.js';
import { findingText } from './causes.js';
import { chainRows } from './chain.js';
import { effectText } from './effects.js';
import { savingText } from './saving.js';
import { sourceOf } from './source.js';
import { folded, rowsText, stepRow } from './steps.js';
import { stepsOfVital } from './vitals.js';
import { createVoice, terseVoice, type Voice } from './voice.js';

const MOST_SHOWN = 4;
const MOST_IN_FULL = 2;
const MOST_EFFECTS = 2;
const MOST_PATH_STEPS = 9;
/** Beside a problem, this many notes of different kinds are named, if they take this share of its time. The others are counted. */
const NOTES = { most: 2, leastShare: 0.25 };
/** With this share of an interaction, a finding's chain says all that the path would. */
const MOST_OF_IT = 2 / 3;

/** Whether a finding's chain is the whole path of an LCP. */
const hasLcpPath = ({ effects: [{ type }] }: Finding) => type === 'lcp' || type === 'softNavigation';

/** Whether the findings lead with a problem. What has no bearing on it is then told in short. */
export const hasProblem = ({ analysis }: Session): boolean =>
  findingsOf(analysis).at(0)?.severity === 'problem';

function titleLine(voice: Voice, finding: Finding, rank: number): string {
  const { severity, effects, keys } = finding;
  const effect = effectText(voice, effects[0]);
  const key = keys[0] && !effect.includes(`[${keys[0]}]`) ? ` [${keys[0]}]` : '';
  return `${rank + 1}. ${severity}: ${findingText(voice, finding, { isQuoted: true }).title}${key}. Cost: ${effect}`;
}

/** The fix is left to the model, which will have read the code. */
function fullLines(voice: Voice, finding: Finding, rank: number, isQuoted: boolean): string {
  const { title, detail } = findingText(voice, finding, { isQuoted });
  const { severity, saving, basis } = finding;
  const effects = finding.effects
    // Long tasks are the same time over again, and have a line of their own.
    .filter(({ type }, at) => at === 0 || type !== 'longTasks')
    .slice(0, MOST_EFFECTS)
    .map((effect) => effectText(voice, effect));
  // A second cause of one paint has the same path as the first.
  const isRepeat = rank > 0 && hasLcpPath(finding) && finding.chain.every(({ type }) => type !== 'work');
  const chain = isRepeat ? '' : rowsText(chainRows(terseVoice(voice, title), finding.chain));
  return [
    `${rank + 1}. ${severity}: ${title}`,
    `Cost: ${effects.join('; ')}${saving ? `. ${savingText(saving, basis)}` : ''}`,
    chain && `${hasLcpPath(finding) ? 'LCP path' : 'Chain'}: ${chain}`,
    detail,
  ]
    .filter(Boolean)
    .join('\n ');
}

function worthNaming(findings: readonly Finding[]): Finding[] {
  const problems = findings.filter(({ severity }) => severity === 'problem');
  if (problems.length === 0) return findings.slice(0, MOST_SHOWN);
  const least = Math.min(...problems.map(({ effects }) => effects[0].time)) * NOTES.leastShare;
  // A shift costs no time, so it cannot be weighed by it.
  const notes = findings.filter(
    ({ severity, effects: [{ type, time }] }) => severity === 'note' && (type === 'shift' || time >= least),
  );
  const distinct = notes.filter(
    ({ cause }, at) => notes.findIndex((note) => note.cause.kind === cause.kind) === at,
  );
  return [...problems, ...distinct.slice(0, NOTES.most)].slice(0, MOST_SHOWN);
}

/**
 * The top findings for the opening context, and `withSource` the code behind the first. With less room the code
 * goes, then there are fewer findings, and fewer have their chain.
 */
export function findingsSection(session: Session, { withSource }: { withSource: boolean }): Section {
  const { analysis, countTokens } = session;
  const findings = findingsOf(analysis);
  if (findings.length === 0)
    return analysis.trace.kind === 'page'
      ? 'Findings: no problem found. Any failing insight is minor.'
      : undefined;
  const voice = createVoice(session);
  const named = worthNaming(findings);
  const problems = findings.filter(({ severity }) => severity === 'problem').length;
  const mostInFull = Math.min(Math.max(problems, 1), MOST_IN_FULL);
  const largest = named.length + mostInFull - 1;
  // Grows by turns: a finding's title, then its chain.
  const write = (size: number, isQuoted = false) => {
    const inFull = Math.min(Math.ceil(size / 2), mostInFull);
    const shown = named.slice(0, size + 1 - inFull);
    const rest = findings.length - shown.length;
    return [
      `Findings, worst first${problems === 0 ? ' (no problem, only notes)' : ''}:`,
      ...shown.map((finding, rank) =>
        rank < inFull
          ? fullLines(voice, finding, rank, isQuoted && rank === 0)
          : titleLine(voice, finding, rank),
      ),
      ...(rest > 0 ? [`+${plural(rest, 'smaller finding')}`] : []),
    ].join('\n');
  };
  // A page with only notes needs no fix, but a profile is always taken to find one.
  const source =
    withSource && (problems > 0 || analysis.trace.kind === 'profile')
      ? sourceOf(session, findings[0])
      : undefined;
  return (maxTokens) => {
    const whole = write(largest, true);
    const quoted = source?.(maxTokens - countTokens(`${whole}\n`));
    const text = quoted?.text && `${quoted.hasLine ? whole : write(largest)}\n${quoted.text}`;
    return text && countTokens(text) <= maxTokens
      ? text
      : fitLargest(largest, write, { maxTokens, countTokens });
  };
}

/** Whether the first finding says what the path of a vital would. */
function isTold(first: Finding, navigation: Navigation, name: 'LCP' | 'INP'): boolean {
  if (name === 'LCP') return hasLcpPath(first);
  return first.effects
    .slice(0, MOST_EFFECTS)
    .some(
      (effect) =>
        effect.type === 'interaction' &&
        effect.interaction === navigation.inp &&
        effect.time >= lengthOf(effect.interaction) * MOST_OF_IT,
    );
}

/** The path of the vital that is furthest from good, in one line, unless the findings have more to say. */
export function pathSection(session: Session): Section {
  const { analysis } = session;
  const [navigation] = analysis.trace.page.navigations.toSorted((a, b) => severity(b) - severity(a));
  if (!navigation) return undefined;
  const { lcp, inp } = navigation;
  const shares = {
    LCP: (lcp?.value ?? 0) / VITAL_LIMITS.LCP.good,
    INP: inp ? lengthOf(inp) / VITAL_LIMITS.INP.good : 0,
  };
  const name = shares.INP > shares.LCP ? 'INP' : 'LCP';
  const [first] = findingsOf(analysis);
  if (first && isTold(first, navigation, name)) return undefined;
  if (shares[name] <= 1 && hasProblem(session)) return undefined;
  const voice = createVoice(session);
  const rows = stepsOfVital(voice, navigation, name).map((step) => ({
    ...stepRow(voice, step),
    key: undefined,
  }));
  if (rows.length === 0) return undefined;
  const line = `${name} path: ${rowsText(folded(rows, MOST_PATH_STEPS))}`;
  return (maxTokens) => (session.countTokens(line) <= maxTokens ? line : '');
}
