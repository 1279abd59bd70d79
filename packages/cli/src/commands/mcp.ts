import type { Command } from 'commander';
import { type ReplyOptions, wholeNumber, withReplyOptions } from '../options.js';

export interface McpOptions extends ReplyOptions {
  readonly root?: readonly string[];
  readonly sourceMaps?: string;
  readonly keepMb: number;
}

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
    .option('--keep-mb <n>', 'megabytes of unpacked traces to keep in memory', wholeNumber(0), 1000);

  withReplyOptions(command).action(async (options: McpOptions) => {
    const { serve } = await import('../mcp/server.js');
    serve(options);
  });
}
