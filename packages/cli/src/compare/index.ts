import { comparisonJson, comparisonMarkdown, comparisonText } from '@tracebrief/assistant/compare';
import type { CompareOptions } from '../commands/compare.js';
import { EXIT } from '../errors.js';
import { loadSession } from '../load.js';
import { print, printJson } from '../output.js';
import { compareFiles } from './runs.js';
import { comparisonForTerminal } from './terminal.js';

export async function compare(options: CompareOptions): Promise<void> {
  const { baseSourceMaps = options.sourceMaps, baseRoot = options.root, maxTokens } = options;
  const sources = { base: { sourceMaps: baseSourceMaps, root: baseRoot }, head: options };
  const comparison = await compareFiles(options, (file, side) => loadSession(file, sources[side]));

  // Set first: a reader that closes the pipe early ends the process.
  if (comparison.regressions.length > 0) process.exitCode = EXIT.regression;
  if (options.json) printJson(comparisonJson(comparison));
  else if (options.markdown) print(comparisonMarkdown(comparison, { maxTokens }));
  else if (maxTokens) print(comparisonText(comparison, { maxTokens }));
  else if (!process.stdout.isTTY) print(comparisonMarkdown(comparison));
  else process.stdout.write(`${comparisonForTerminal(comparison)}\n`);
}
