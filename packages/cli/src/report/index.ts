import { diagnose, diagnosisMarkdown, type Session } from '@tracebrief/assistant';
import { print, printJson } from '../output.js';

/** As a report on a terminal, and otherwise as Markdown. */
export async function printDiagnosis(
  session: Session,
  { json, maxTokens }: { json?: boolean; maxTokens?: number } = {},
): Promise<void> {
  if (json) return printJson({ ...diagnose(session), model: null });
  if (maxTokens) {
    const whole = diagnosisMarkdown(session);
    // The opening context leads with the same findings, and fits any budget.
    return print(session.countTokens(whole) <= maxTokens ? whole : session.brief());
  }
  if (!process.stdout.isTTY) return print(diagnosisMarkdown(session));
  const { diagnosisForTerminal } = await import('./terminal.js');
  process.stdout.write(`${diagnosisForTerminal(session, process.stdout.columns)}\n`);
}
