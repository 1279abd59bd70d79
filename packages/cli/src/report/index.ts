import { diagnose, diagnosisMarkdown, type Session } from '@tracebrief/assistant';
import { print, printJson } from '../output.js';

/** As a report on a terminal, and otherwise as Markdown. */
export async function printDiagnosis(session: Session, asJson = false): Promise<void> {
  if (asJson) return printJson({ ...diagnose(session), model: null });
  if (!process.stdout.isTTY) return print(diagnosisMarkdown(session));
  const { diagnosisForTerminal } = await import('./terminal.js');
  process.stdout.write(`${diagnosisForTerminal(session, process.stdout.columns)}\n`);
}
