import type { Focus } from '@tracebrief/assistant';
import { type Command, InvalidArgumentError, Option } from 'commander';

export const TRACE_HELP = 'a trace or CPU profile, plain or gzip; - for stdin';

const MIN_TOKENS = 50;

export interface SourceOptions {
  readonly sourceMaps?: string;
  readonly root?: string | readonly string[];
  readonly own?: readonly string[];
  readonly vendor?: readonly string[];
}

export interface ReplyOptions {
  readonly maxTokens?: number;
  readonly format?: 'outline' | 'compact';
}

export type CommonOptions = SourceOptions & ReplyOptions;

export interface FocusOptions {
  readonly insight?: string;
  readonly task?: string;
  readonly request?: string;
}

/** A parser for an option's value. */
export const wholeNumber = (min: number) => (value: string) => {
  if (/^\d+$/.test(value) && Number(value) >= min) return Number(value);
  throw new InvalidArgumentError(`Expected a whole number, at least ${min}.`);
};

export const withReplyOptions = (
  command: Command,
  budgetHelp = 'token budget of each reply (default: 1200)',
): Command =>
  command
    .option('--max-tokens <n>', budgetHelp, wholeNumber(MIN_TOKENS))
    .addOption(
      new Option('--format <name>', 'how call trees are written')
        .choices(['outline', 'compact'])
        .default('outline'),
    );

export const withSourceOptions = (command: Command): Command =>
  command
    .option('--source-maps <dir>', 'folder with source maps that the trace does not hold')
    .option('--root <dir>', 'folder in which source files that the trace names may be read');

const collect = (value: string, earlier: readonly string[] = []) => [...earlier, value];

export const withOwnerOptions = (command: Command): Command =>
  command
    .option('--own <pattern>', 'URLs, paths or packages that are your code; repeatable', collect)
    .option('--vendor <pattern>', 'URLs or paths that are libraries; repeatable', collect);

export const withCommonOptions = (command: Command, budgetHelp?: string): Command =>
  withOwnerOptions(withSourceOptions(withReplyOptions(command, budgetHelp)));

export const withFocusOptions = (command: Command): Command =>
  command
    .addOption(new Option('--insight <name>', 'focus on an insight').conflicts(['task', 'request']))
    .addOption(new Option('--task <key>', 'focus on a task or a call').conflicts('request'))
    .option('--request <key-or-url>', 'focus on a network request');

export function focusOf({ insight, task, request }: FocusOptions): Exclude<Focus, { type: 'annotation' }> {
  if (insight !== undefined) return { type: 'insight', name: insight };
  if (task !== undefined) return { type: 'task', key: task };
  if (request !== undefined) return { type: 'request', key: request };
  return { type: 'trace' };
}
