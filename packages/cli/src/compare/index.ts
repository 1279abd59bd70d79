import type { Budget } from '@tracebrief/analysis/compare';
import {
  comparisonJson,
  comparisonMarkdown,
  comparisonReport,
  comparisonText,
} from '@tracebrief/assistant/compare';
import { EXIT } from '../errors.js';
import { loadSession } from '../load.js';
import type { CommonOptions } from '../options.js';
import { print, printJson, warn } from '../output.js';
import { compareFiles } from './runs.js';
import { comparisonForTerminal } from './terminal.js';

export interface CompareOptions extends CommonOptions {
  readonly base: readonly string[];
  readonly head: readonly string[];
  readonly baseSourceMaps?: string;
  readonly baseRoot?: string;
  readonly budget?: readonly Budget[];
  readonly force?: boolean;
  readonly json?: boolean;
  readonly markdown?: boolean;
}

const EXIT_CODES = {
  pass: 0,
  regression: EXIT.regression,
  'over-budget': EXIT.regression,
  inconclusive: EXIT.badInput,
  'cannot-compare': EXIT.badInput,
};

export async function compare(options: CompareOptions): Promise<void> {
  const { baseSourceMaps = options.sourceMaps, baseRoot = options.root, maxTokens, budget, force } = options;
  const sources = { base: { ...options, sourceMaps: baseSourceMaps, root: baseRoot }, head: options };
  const comparison = await compareFiles(options, (file, side) => loadSession(file, sources[side]), {
    budgets: budget,
    force,
  });

  // Set first: a reader that closes the pipe early ends the process.
  process.exitCode = EXIT_CODES[comparison.verdict];
  if (process.exitCode === EXIT.badInput && !process.stdout.isTTY)
    warn(comparisonReport(comparison).headline);
  if (options.json) printJson(comparisonJson(comparison));
  else if (options.markdown) print(comparisonMarkdown(comparison, { maxTokens }));
  else if (maxTokens) print(comparisonText(comparison, { maxTokens }));
  else if (!process.stdout.isTTY) print(comparisonMarkdown(comparison));
  else process.stdout.write(`${comparisonForTerminal(comparison)}\n`);
}
