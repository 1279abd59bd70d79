import type { Budget } from '@tracebrief/analysis/compare';
import type { Command } from 'commander';
import { budgetOption } from '../budget-option.js';
import { type CommonOptions, TRACE_HELP, withCommonOptions } from '../options.js';

export function addDiagnose(program: Command): void {
  const command = program
    .command('diagnose')
    .description('rank the root causes, each with its evidence and a fix; needs no model')
    .argument('<trace>', TRACE_HELP)
    .option('--json', 'print the vitals and findings as JSON')
    .addOption(budgetOption())
    .option('--html <file>', 'also write them as one offline, redacted page');

  withCommonOptions(command, 'print no more than this, for a model').action(
    async (path: string, options: CommonOptions & { json?: boolean; html?: string; budget?: Budget[] }) => {
      const [{ loadSession }, { printDiagnosis }] = await Promise.all([
        import('../load.js'),
        import('../report/index.js'),
      ]);
      const writeHtml =
        options.html !== undefined && (await (await import('../html.js')).htmlWriter(path, options.html));
      const session = await loadSession(path, options);
      if (writeHtml) await writeHtml(session);
      const budgets =
        options.budget && (await import('../compare/budgets.js')).enforceBudgets(session, options.budget);
      await printDiagnosis(session, { ...options, budgets });
    },
  );
}
