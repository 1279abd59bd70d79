import { type Command, InvalidArgumentError, Option } from 'commander';
import { TRACE_HELP, wholeNumber, withSourceOptions } from '../options.js';

function parseWindow(value: string): { startMs?: number; endMs?: number } {
  const [, start, end] = /^(\d+(?:\.\d+)?)?-(\d+(?:\.\d+)?)?$/.exec(value) ?? [];
  if (!start && !end)
    throw new InvalidArgumentError('Expected milliseconds, such as 1200-3400, 1200- or -3400.');
  return { startMs: start ? Number(start) : undefined, endMs: end ? Number(end) : undefined };
}

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('write a small, redacted copy of a trace to give to someone else')
    .argument('<trace>', TRACE_HELP)
    .requiredOption('-o, --output <file>', 'where to write the copy; gzipped if it ends in .gz')
    .addOption(
      new Option('--window <start-end>', 'keep only this time, in ms')
        .argParser(parseWindow)
        .conflicts('finding'),
    )
    .option('--finding <n>', "keep only the time of diagnose's nth finding", wholeNumber(1))
    .option('--sources', 'keep scripts, documents and source maps, redacted')
    .option('--screenshots', 'keep the filmstrip, which cannot be redacted');

  withSourceOptions(command).action(async (path: string, options) => {
    const { exportFile } = await import('../export.js');
    await exportFile(path, options);
  });
}
