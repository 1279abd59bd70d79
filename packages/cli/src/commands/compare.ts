import { type Command, Option } from 'commander';
import { type CommonOptions, withCommonOptions } from '../options.js';

export interface CompareOptions extends CommonOptions {
  readonly base: readonly string[];
  readonly head: readonly string[];
  readonly baseSourceMaps?: string;
  readonly baseRoot?: string;
  readonly json?: boolean;
  readonly markdown?: boolean;
}

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('compare runs before and after a change; exits 1 on a regression')
    .requiredOption('--base <trace...>', 'runs before the change: files, or a folder of them')
    .requiredOption('--head <trace...>', 'runs after the change')
    .addOption(new Option('--json', 'print JSON').conflicts('markdown'))
    .option('--markdown', 'print Markdown, the default when piped');

  withCommonOptions(command, 'print no more than this; plain text unless --markdown is given')
    .option('--base-source-maps <dir>', "the base's source maps, where they are in another folder")
    .option('--base-root <dir>', "the base's source files, where they are in another folder")
    .action(async (options: CompareOptions) => {
      const { compare } = await import('../compare/index.js');
      await compare(options);
    });
}
