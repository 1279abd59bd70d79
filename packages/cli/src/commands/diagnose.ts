import type { Command } from 'commander';
import { type CommonOptions, TRACE_HELP, withCommonOptions } from '../options.js';

export function addDiagnose(program: Command): void {
  const command = program
    .command('diagnose')
    .description('rank the root causes, each with its evidence and a fix; needs no model')
    .argument('<trace>', TRACE_HELP)
    .option('--json', 'print the vitals and findings as JSON')
    .option('--html <file>', 'also write them as one offline, redacted page');

  withCommonOptions(command, 'print no more than this, for a model').action(
    async (path: string, options: CommonOptions & { json?: boolean; html?: string }) => {
      const [{ loadSession }, { printDiagnosis }] = await Promise.all([
        import('../load.js'),
        import('../report/index.js'),
      ]);
      const writeHtml =
        options.html !== undefined && (await (await import('../html.js')).htmlWriter(path, options.html));
      const session = await loadSession(path, options);
      if (writeHtml) await writeHtml(session);
      await printDiagnosis(session, options);
    },
  );
}
