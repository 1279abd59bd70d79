export type Metric = 'lcp' | 'fcp' | 'inp' | 'cls' | 'blockingTime' | 'busyTime' | 'bytes';

/** What is measured. `activity` is work that no function is blamed for, such as `Layout`. */
export type Subject =
  | { readonly type: 'metric'; readonly metric: Metric }
  | { readonly type: 'function'; readonly name: string; readonly file: string; readonly line: number }
  | { readonly type: 'activity'; readonly name: string; readonly url: string }
  | { readonly type: 'request'; readonly url: string };

export interface Measure {
  /** The same in every run and every build. */
  readonly id: string;
  readonly subject: Subject;
  /** Times are microseconds. */
  readonly unit: 'time' | 'bytes' | 'score';
  readonly value: number;
}

/** All that a comparison needs of one trace: a few kilobytes of plain data that do not refer to it. */
export interface RunSummary {
  readonly kind: 'page' | 'profile' | 'generic';
  /** The page's URL without its origin, which differs between two builds served side by side. */
  readonly path: string | undefined;
  readonly cpuThrottling: number | undefined;
  readonly networkThrottling: string | undefined;
  /** The codes of its diagnostics. */
  readonly diagnostics: readonly string[];
  readonly measures: readonly Measure[];
}

export interface Difference extends Omit<Measure, 'value'> {
  /** The medians of the two sides. */
  readonly base: number;
  readonly head: number;
  /** Cliff's delta: 1 when every head run is above every base run, -1 when every one is below. */
  readonly effect: number;
  /** One-sided, and adjusted for everything that was compared. Undefined where no test was made. */
  readonly p: number | undefined;
  /** `moved`: a real change that others cancel, as when a function is renamed or a chunk is split. */
  readonly verdict: 'regression' | 'improvement' | 'moved' | 'unchanged';
}

export type ComparisonWarning =
  | {
      readonly code: 'cpu-throttling';
      readonly base: (number | undefined)[];
      readonly head: (number | undefined)[];
    }
  | {
      readonly code: 'network-throttling' | 'kind' | 'path';
      readonly base: (string | undefined)[];
      readonly head: (string | undefined)[];
    }
  /** Some runs do not hold a metric that others do. */
  | { readonly code: 'partial-metric'; readonly metric: Metric; readonly base: number; readonly head: number }
  /** Some runs have a diagnostic, such as a missing source map. */
  | {
      readonly code: 'diagnostic';
      readonly diagnostic: string;
      readonly base: number;
      readonly head: number;
    };

export interface Comparison {
  /** `thresholds` when there are too few runs for any result of a rank test to be significant. */
  readonly method: 'rank-test' | 'thresholds';
  readonly runs: { readonly base: number; readonly head: number };
  /** Every metric that both sides have, changed or not. */
  readonly metrics: readonly Difference[];
  /** Metrics, functions and requests alike, the largest change first. */
  readonly regressions: readonly Difference[];
  readonly improvements: readonly Difference[];
  readonly moved: readonly Difference[];
  readonly warnings: readonly ComparisonWarning[];
}
