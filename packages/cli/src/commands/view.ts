import type { Command } from 'commander';
import { TRACE_HELP, wholeNumber, withSourceOptions } from '../options.js';
import type { ViewOptions } from '../view/index.js';

export function addView(program: Command): void {
  const command = program
    .command('view')
    .description('open the trace in the viewer, which is served to this computer only')
    .argument('<trace>', TRACE_HELP)
    .option('--no-open', 'print the address, and start no browser')
    .option('--port <n>', 'the port to listen on (default: 7413, or any free one)', wholeNumber(0));

  withSourceOptions(command).action(async (path: string, options: ViewOptions) => {
    const { view } = await import('../view/index.js');
    await view(path, options);
  });
}
