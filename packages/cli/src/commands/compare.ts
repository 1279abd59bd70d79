import { type Command, Option } from 'commander';
import { budgetOption } from '../budget-option.js';
import type { CompareOptions } from '../compare/index.js';
import { withCommonOptions } from '../options.js';

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('compare runs before and after a change; exits 1 on a regression, 2 if it cannot tell')
    .requiredOption('--base <trace...>', 'runs before the change: files, or a folder of them')
    .requiredOption('--head <trace...>', 'runs after the change')
    .addOption(budgetOption())
    .option('--force', 'compare runs that differ in page, device or throttling, or did not finish')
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
