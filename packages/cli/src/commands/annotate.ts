import type { Command } from 'commander';
import type { AnnotateOptions } from '../annotate.js';
import { withModelOptions } from '../model.js';
import { wholeNumber, withCommonOptions } from '../options.js';

export function addAnnotate(program: Command): void {
  const command = program
    .command('annotate')
    .description('write a copy of a trace with labels that DevTools shows')
    .argument('<trace>', 'a trace, plain or gzip; - for stdin')
    .requiredOption('-o, --output <file>', 'where to write the copy; gzipped if it ends in .gz')
    .option('--task <key>', 'label this task or call; repeatable', (key, earlier: string[] = []) => [
      ...earlier,
      key,
    ])
    .option('--top <n>', 'with no --task, label up to this many of the costliest tasks', wholeNumber(1), 5);

  withModelOptions(withCommonOptions(command)).action(async (path: string, options: AnnotateOptions) => {
    const { annotate } = await import('../annotate.js');
    await annotate(path, options);
  });
}
