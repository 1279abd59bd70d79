import type { Diagnostic, Trace } from '@tracebrief/trace';
import { cached } from './cached.js';
import { createCodeIndex } from './code/code-index.js';
import type { CodeIndex, LocalFiles } from './code/model.js';
import { type Entities, loadEntities } from './entities/entities.js';

/** A trace with what every analysis of it shares. */
export interface Analysis {
  readonly trace: Trace;
  readonly code: CodeIndex;
  readonly entities: Entities;
  /** The trace's own, then what is missing for naming its code. */
  readonly diagnostics: readonly Diagnostic[];
  /** Runs `compute` once for this trace. The function is the cache key, so pass a top-level one. */
  memo<T>(compute: (analysis: Analysis) => T): T;
}

export interface AnalyzeOptions {
  /** Source maps and sources that the trace does not hold. */
  readonly files?: LocalFiles;
}

const diagnosticsOf = ({ trace, code }: Analysis) => [...trace.diagnostics, ...code.diagnostics()];

/** Computes nothing yet: it is asynchronous only to load the list of third parties, which pages need. */
export async function analyze(trace: Trace, options: AnalyzeOptions = {}): Promise<Analysis> {
  const entities = await loadEntities(trace);
  const results = new Map<unknown, unknown>();
  const analysis: Analysis = {
    trace,
    entities,
    code: createCodeIndex(trace, entities, options),
    get diagnostics() {
      return analysis.memo(diagnosticsOf);
    },
    memo: (compute) => cached(results, compute, () => compute(analysis)) as ReturnType<typeof compute>,
  };
  return analysis;
}
