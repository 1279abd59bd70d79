import type { Command } from 'commander';
import type { AskOptions } from '../ask/index.js';
import { withModelOptions } from '../model.js';
import { TRACE_HELP, wholeNumber, withCommonOptions, withFocusOptions } from '../options.js';

const WHAT_IS_SENT = `
Redacted excerpts of the trace, URLs and source code among them, go to the provider.
On Gemini's free tier, Google may use them to improve its products, and reviewers may read them.`;

export function addAsk(program: Command): void {
  const command = program
    .command('ask')
    .description('ask a model about a trace; with no question, chat')
    .argument('<trace>', TRACE_HELP)
    .argument('[question]', 'such as "Why is this page slow?"')
    .addHelpText('after', WHAT_IS_SENT);

  withModelOptions(withCommonOptions(withFocusOptions(command)))
    .option(
      '--context-tokens <n>',
      'compact the history to stay under this (default: 32000)',
      wholeNumber(2000),
    )
    .option('--max-steps <n>', 'rounds of tool calls for one question (default: 8)', wholeNumber(0))
    .action(async (path: string, question: string | undefined, options: AskOptions) => {
      const { ask } = await import('../ask/index.js');
      await ask(path, question, options);
    });
}
