import {
  explainInteraction,
  explainRequest,
  explainShift,
  explainTask,
  type Finding,
  findingsOf,
  type Link,
} from '@tracebrief/analysis';
import { fitLargest, type Section } from '@tracebrief/serialize';
import type { Keyed } from '@tracebrief/trace';
import { listSection, plural } from '../text/index.js';
import type { Session } from '../types.js';
import { causeText, moverText, rivalsText } from './causes.js';
import { chainText } from './chain.js';
import { effectText } from './effects.js';
import { createVoice, type Voice } from './voice.js';

const MOST_SHOWN = 5;
const MOST_IN_FULL = 3;
const MOST_EFFECTS = 2;

/** The fix is left to the model, which will have read the code. */
function findingLines(voice: Voice, finding: Finding, rank: number, inFull: boolean): string {
  const { title, detail } = causeText(voice, finding);
  const effects = finding.effects
    .slice(0, inFull ? MOST_EFFECTS : 1)
    .map((effect) => effectText(voice, effect));
  const lead = `${rank + 1}. ${finding.severity}: ${title}`;
  const key = `[${finding.keys[0]}]`;
  if (!inFull)
    return `${lead}${finding.keys[0] && !effects[0].includes(key) ? ` ${key}` : ''}. Cost: ${effects[0]}`;
  const chain = chainText(voice, finding.chain);
  return [lead, `Cost: ${effects.join('; ')}`, chain && `Chain: ${chain}`, detail]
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

function whyLines(voice: Voice, found: Keyed): string[] {
  const { analysis } = voice.session;
  const line = (chain: readonly Link[]) => chainText(voice, chain);
  switch (found.type) {
    case 'slice':
      return explainTask(analysis, found).map(line);
    case 'interaction':
      return explainInteraction(analysis, found.interaction).map(({ chain }) => line(chain));
    case 'request':
      return explainRequest(analysis, found.request).map(({ cause, chain }) =>
        [line(chain), cause && rivalsText(voice, cause)].filter(Boolean).join('. '),
      );
    case 'layoutShift': {
      const { mover, chain } = explainShift(analysis, found.layoutShift);
      return [`${moverText(voice, mover).title}. ${line(chain)}`];
    }
    case 'userTiming':
      return [];
  }
}

/** The causal chains of one event, for getEventByKey. */
export const whySection = (session: Session, found: Keyed): Section =>
  listSection(session, {
    title: 'Why:',
    items: whyLines(createVoice(session), found),
    row: (line) => `- ${line}`,
  });
