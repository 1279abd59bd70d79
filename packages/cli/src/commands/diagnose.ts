import type { Command } from 'commander';
import { type CommonOptions, TRACE_HELP, withCommonOptions } from '../options.js';

export function addDiagnose(program: Command): void {
  const command = program
    .command('diagnose')
    .description('rank the root causes, each with its evidence and a fix; needs no model')
    .argument('<trace>', TRACE_HELP)
    .option('--json', 'print the vitals and findings as JSON');

  withCommonOptions(command, 'print no more than this, for a model').action(
    async (path: string, options: CommonOptions & { json?: boolean }) => {
      const [{ loadSession }, { printDiagnosis }] = await Promise.all([
        import('../load.js'),
        import('../report/index.js'),
      ]);
      await printDiagnosis(await loadSession(path, options), options);
    },
  );
}
