import type { Diagnostic, EventTable, FileLayout, Metadata, Sources, Thread } from './model.js';
import type { Page } from './page/model.js';
import type { TimeRange } from './units.js';

export interface Trace {
  /** `page`: a browser recording. `profile`: CPU samples alone. `generic`: any other Trace Event file. */
  readonly kind: 'page' | 'profile' | 'generic';
  /** Starts at 0. Work that was under way when the recording began has negative times. */
  readonly bounds: TimeRange;
  /** The file's own timestamp of time 0: subtract it from timestamps found in `args`. */
  readonly origin: number;
  /** Size of the JSON, unpacked. */
  readonly bytes: number;
  readonly layout: FileLayout;
  readonly events: EventTable;
  /** Main threads first, then workers, then the rest; within each group the busiest first. */
  readonly threads: readonly Thread[];
  /** Navigations, vitals, requests and user timings. Empty where the file holds none. */
  readonly page: Page;
  readonly metadata: Metadata;
  readonly sources: Sources;
  /** What was wrong with the file or missing from it. */
  readonly diagnostics: readonly Diagnostic[];
}
