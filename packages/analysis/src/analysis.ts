import type { Diagnostic, Trace } from '@tracebrief/trace';
import type { CodeIndex } from './code/model.js';
import type { Entities } from './entities/entities.js';

/** A trace with what every analysis of it shares. */
export interface Analysis {
  readonly trace: Trace;
  readonly code: CodeIndex;
  readonly entities: Entities;
  /** The recording's conditions, then what is wrong with the file, then what is missing for naming its code. */
  readonly diagnostics: readonly Diagnostic[];
  /** Runs `compute` once for this trace. The function is the cache key, so pass a top-level one. */
  memo<T>(compute: (analysis: Analysis) => T): T;
}
