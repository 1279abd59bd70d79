export type Metric = 'lcp' | 'fcp' | 'inp' | 'cls' | 'blockingTime' | 'busyTime' | 'elements' | 'bytes';

/** What is measured. `activity` is work that no function is blamed for, such as `Layout`. */
export type Subject =
  | { readonly type: 'metric'; readonly metric: Metric }
  | { readonly type: 'timing'; readonly name: string }
  | { readonly type: 'function'; readonly name: string; readonly file: string; readonly line: number }
  | { readonly type: 'activity'; readonly name: string; readonly url: string }
  | { readonly type: 'request'; readonly url: string }
  | { readonly type: 'failedRequest'; readonly url: string; readonly status: number | null }
  | { readonly type: 'lostPaint'; readonly metric: 'fcp' | 'lcp' };

export interface Amount {
  /** The same in every run and every build. */
  readonly id: string;
  /** Times are microseconds. */
  readonly value: number;
  /** A time without the moments in which its thread waited for a CPU, where the trace records that. */
  readonly cpu?: number;
}

export interface Measure extends Amount {
  readonly subject: Subject;
  /** `runs` counts those that have a fault. */
  readonly unit: 'time' | 'bytes' | 'score' | 'count' | 'runs';
}

/** A share of a metric or a user timing, in words. It explains a change, and is never a regression itself. */
export interface Part extends Amount {
  /** The id of the measure. */
  readonly of: string;
  readonly type: 'finding' | 'path' | 'work' | 'package';
  readonly text: string;
  readonly fix?: string;
}

/** Something that a page lacks. */
export interface Fault {
  readonly id: string;
  readonly subject: Extract<Subject, { type: 'failedRequest' | 'lostPaint' }>;
  /** `page`: its paint, or its own code or styles. `data`: its own fetch. `cancelled` may be the page's choice. */
  readonly lacks: 'page' | 'data' | 'extra' | 'cancelled';
}

/** What must be equal in all runs. Undefined is unknown, and agrees with anything. */
export interface Setup {
  readonly kind: 'page' | 'profile' | 'generic';
  /** The pages' URLs without their origin, which differs between two builds served side by side. */
  readonly path: string | undefined;
  readonly steps: 'a load' | 'interactions' | 'a load and interactions' | 'no load or interaction';
  readonly device: string;
  readonly screen: string | undefined;
  readonly 'cpu-throttling': string;
  readonly 'network-throttling': string;
  readonly 'network-conditions': string | undefined;
}

/** Signs of which page was shown, for when a server answers one URL with another page. */
export interface Content {
  /** The area of the largest paint. */
  readonly paintSize: number | undefined;
  readonly scripts: readonly string[];
  readonly asksForPassword: boolean;
}

/** All that a comparison needs of one trace: some kilobytes of plain data that do not refer to it. */
export interface RunSummary {
  /** What a report calls the run, such as its file. */
  readonly name?: string;
  /** Equal for two copies of one recording. */
  readonly fingerprint: string;
  readonly setup: Setup;
  readonly content: Content;
  /** The codes of its diagnostics. */
  readonly diagnostics: readonly string[];
  readonly faults: readonly Fault[];
  readonly measures: readonly Measure[];
  readonly parts: readonly Part[];
}

export type Side = 'base' | 'head';
export type Sides<Value> = Readonly<Record<Side, Value>>;

/** `base` and `head` are the medians of the two sides. */
export interface Difference extends Pick<Measure, 'id' | 'subject' | 'unit'>, Sides<number> {
  /** The medians without waits for a CPU. Where there are any, the verdict and the statistics are of these. */
  readonly cpu: Sides<number> | undefined;
  /** Cliff's delta: 1 when every head run is above every base run, -1 when every one is below. */
  readonly effect: number;
  /** One-sided, and adjusted for everything that was compared. Undefined where no test was made. */
  readonly p: number | undefined;
  /**
   * `moved`: a real change that others cancel, as when a function is renamed or a chunk is split.
   * `inconclusive`: a large change that these runs cannot confirm.
   */
  readonly verdict: 'regression' | 'improvement' | 'moved' | 'inconclusive' | 'unchanged';
  /** For an inconclusive change: about how many runs a side would confirm it. */
  readonly runsNeeded?: number;
}

/** A part that grew with a regression. */
export interface Cause extends Pick<Part, 'type' | 'text' | 'fix'>, Sides<number> {
  readonly of: Subject;
  readonly unit: Measure['unit'];
  readonly cpu: Sides<number> | undefined;
}

/** Why a run measures nothing. */
export type Flaw =
  | { readonly type: 'duplicate' | 'unfinished' | 'other-page' }
  | { readonly type: 'fault'; readonly subject: Fault['subject'] };

export interface SetAside {
  readonly side: Side;
  readonly name: string;
  readonly flaw: Flaw;
}

/** Why runs cannot be compared. */
export type Obstacle =
  | ({ readonly code: keyof Setup } & Sides<string[]>)
  | { readonly code: 'other-content' }
  | { readonly code: 'failed-runs'; readonly side: Side; readonly flaw: Flaw };

export type ComparisonWarning =
  | Obstacle
  /** A recording is on both sides. */
  | { readonly code: 'shared-run' }
  /** The machine was slower for the head by this share, or below 0 faster. Changes are judged without that. */
  | { readonly code: 'machine-drift'; readonly share: number }
  /** Some runs do not hold a metric or a user timing that others do. */
  | ({ readonly code: 'partial-metric'; readonly subject: Subject } & Sides<number>)
  /** Some runs have a diagnostic, such as a missing source map. */
  | ({ readonly code: 'diagnostic'; readonly diagnostic: string } & Sides<number>);

/** The most that a metric or a user timing may be. */
export interface Budget {
  readonly subject: Extract<Subject, { type: 'metric' | 'timing' }>;
  readonly limit: number;
}

export interface BudgetResult extends Budget {
  readonly unit: Measure['unit'];
  /** The median of the runs. Undefined unless each of them holds it. */
  readonly value: number | undefined;
  readonly verdict: 'met' | 'broken' | 'not-measured';
  /** For a broken one: its finding, or else its largest part or request. */
  readonly cause: Part | Measure | undefined;
  /** Why a figure within its limit does not count. */
  readonly flaw?: Flaw;
}

export interface Comparison {
  /** Only `pass` says that the head was measured and is no worse. */
  readonly verdict: 'pass' | 'regression' | 'over-budget' | 'inconclusive' | 'cannot-compare';
  /** `thresholds` when there are too few runs for any result of a rank test to be significant. */
  readonly method: 'rank-test' | 'thresholds';
  /** Without those that were set aside. */
  readonly runs: Sides<number>;
  /** Every metric and user timing that both sides have, changed or not. */
  readonly metrics: readonly Difference[];
  /** Faults, then metrics, functions and requests alike, the largest change first. */
  readonly regressions: readonly Difference[];
  readonly improvements: readonly Difference[];
  readonly moved: readonly Difference[];
  readonly inconclusive: readonly Difference[];
  readonly causes: readonly Cause[];
  readonly budgets: readonly BudgetResult[];
  readonly setAside: readonly SetAside[];
  readonly obstacles: readonly Obstacle[];
  readonly warnings: readonly ComparisonWarning[];
}
