import { type Command, Option } from 'commander';
import { MIN_TOKENS, type SourceOptions, wholeNumber, withSourceOptions } from '../options.js';

export interface CompareOptions extends SourceOptions {
  readonly base: readonly string[];
  readonly head: readonly string[];
  readonly baseSourceMaps?: string;
  readonly baseRoot?: string;
  readonly json?: boolean;
  readonly markdown?: boolean;
  readonly maxTokens?: number;
}

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('compare runs before and after a change; exits 1 on a regression')
    .requiredOption('--base <trace...>', 'runs before the change: files, or a folder of them')
    .requiredOption('--head <trace...>', 'runs after the change')
    .addOption(new Option('--json', 'print JSON').conflicts(['markdown', 'maxTokens']))
    .addOption(new Option('--markdown', 'print Markdown, the default when piped').conflicts('maxTokens'))
    .option('--max-tokens <n>', 'print plain text for a model, within this budget', wholeNumber(MIN_TOKENS));

  withSourceOptions(command)
    .option('--base-source-maps <dir>', "the base's source maps, where they are in another folder")
    .option('--base-root <dir>', "the base's source files, where they are in another folder")
    .action(async (options: CompareOptions) => {
      const { compare } = await import('../compare/index.js');
      await compare(options);
    });
}
