import { diagnose, diagnosisMarkdown, type Session } from '@tracebrief/assistant';
import type { enforceBudgets } from '../compare/budgets.js';
import { print, printJson } from '../output.js';

/** As a report on a terminal, and otherwise as Markdown. */
export async function printDiagnosis(
  session: Session,
  {
    json,
    maxTokens,
    budgets,
  }: { json?: boolean; maxTokens?: number; budgets?: ReturnType<typeof enforceBudgets> } = {},
): Promise<void> {
  if (json) return printJson({ ...diagnose(session), ...budgets?.json, model: null });
  const markdown = () => [diagnosisMarkdown(session), budgets?.markdown].filter(Boolean).join('\n\n');
  if (maxTokens) {
    const whole = markdown();
    // The opening context leads with the same findings, and fits any budget.
    return print(session.countTokens(whole) <= maxTokens ? whole : session.brief());
  }
  if (!process.stdout.isTTY) return print(markdown());
  const { diagnosisForTerminal } = await import('./terminal.js');
  process.stdout.write(`${diagnosisForTerminal(session, process.stdout.columns)}\n`);
  if (budgets) print(`\n${budgets.text}`);
}
