import { type Command, InvalidArgumentError } from 'commander';
import type { McpOptions } from '../mcp/options.js';
import { wholeNumber, withOwnerOptions, withReplyOptions } from '../options.js';
import { withBrowserOptions } from './record.js';

export function addMcp(program: Command): void {
  const command = program
    .command('mcp')
    .description('serve the tools to a coding agent, over stdio')
    .option(
      '--root <dir>',
      'folder whose traces and sources may be read; repeatable (default: the working directory)',
      (folder, earlier: string[] = []) => [...earlier, folder],
    )
    .option('--source-maps <dir>', 'folder with source maps that the traces do not hold')
    .option(
      '--allow-origin <origin>',
      'let recordTrace reach this origin as well as loopback; repeatable',
      addOrigin,
    )
    .option('--keep-mb <n>', 'megabytes of unpacked traces to keep in memory', wholeNumber(0), 1000);

  withBrowserOptions(withOwnerOptions(withReplyOptions(command))).action(async (options: McpOptions) => {
    const { serve } = await import('../mcp/server.js');
    serve(options);
  });
}

function addOrigin(value: string, earlier: string[] = []): string[] {
  // No wildcard and no path: each would promise something that is not checked.
  if (/^https?:\/\/[\w.:[\]-]+\/?$/i.test(value) && URL.canParse(value))
    return [...earlier, new URL(value).origin];
  throw new InvalidArgumentError('Expected an origin, such as https://staging.example.com.');
}
