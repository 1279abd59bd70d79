import type { Command } from 'commander';
import {
  type CommonOptions,
  type FocusOptions,
  focusOf,
  TRACE_HELP,
  withCommonOptions,
  withFocusOptions,
} from '../options.js';
import { print, printJson } from '../output.js';

export function addBrief(program: Command): void {
  const command = program
    .command('brief')
    .description('print the opening context exactly as a model gets it')
    .argument('<trace>', TRACE_HELP)
    .option('--json', 'print vitals, long tasks, insight states and diagnostics as JSON');

  withCommonOptions(withFocusOptions(command)).action(
    async (path: string, options: CommonOptions & FocusOptions & { json?: boolean }) => {
      const { loadSession } = await import('../load.js');
      const session = await loadSession(path, options);
      if (options.json) printJson(session.facts());
      else print(session.brief(focusOf(options)));
    },
  );
}
