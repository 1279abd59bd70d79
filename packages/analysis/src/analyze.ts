import type { Trace } from '@tracebrief/trace';
import type { Analysis } from './analysis.js';
import { cached } from './cached.js';
import { createCodeIndex } from './code/code-index.js';
import type { LocalFiles } from './code/local-files.js';
import type { OwnerPatterns } from './code/ownership.js';
import { conditionsOf } from './conditions/index.js';
import { loadEntities } from './entities/entities.js';

export interface AnalyzeOptions extends OwnerPatterns {
  /** Source maps and sources that the trace does not hold. */
  readonly files?: LocalFiles;
}

const diagnosticsOf = (analysis: Analysis) => [
  ...conditionsOf(analysis),
  ...analysis.trace.diagnostics,
  ...analysis.code.diagnostics(),
];

/** Computes nothing yet: it is asynchronous only to load the list of third parties and the parser, where needed. */
export async function analyze(trace: Trace, options: AnalyzeOptions = {}): Promise<Analysis> {
  const entities = await loadEntities(trace);
  const results = new Map<unknown, unknown>();
  const analysis: Analysis = {
    trace,
    entities,
    code: await createCodeIndex(trace, entities, options),
    get diagnostics() {
      return analysis.memo(diagnosticsOf);
    },
    memo: (compute) => cached(results, compute, () => compute(analysis)) as ReturnType<typeof compute>,
  };
  return analysis;
}
