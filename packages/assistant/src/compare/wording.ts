import type {
  Comparison,
  ComparisonWarning,
  Difference,
  Metric,
  Subject,
} from '@tracebrief/analysis/compare';
import { escapeLine } from '@tracebrief/serialize';
import { bytes, ms, plural, score } from '../text/index.js';

/** Marks text that came from a trace, for a medium in which it could otherwise be markup. It gets one line. */
type Quote = (text: string) => string;

export const METRIC_NAMES: Record<Metric, string> = {
  lcp: 'LCP',
  fcp: 'FCP',
  inp: 'INP',
  cls: 'CLS',
  blockingTime: 'Blocking time',
  busyTime: 'Main thread time',
  bytes: 'Transferred',
};

const UNITS = { time: ms, bytes, score };

function subjectLabel(subject: Subject, quote: Quote): string {
  const traceText = (text: string) => quote(escapeLine(text));
  switch (subject.type) {
    case 'metric':
      return METRIC_NAMES[subject.metric];
    case 'function':
      return `${traceText(subject.name)} (${traceText(subject.file + (subject.line > 0 ? `:${subject.line}` : ''))})`;
    case 'activity':
      return traceText(subject.name) + (subject.url && ` (${traceText(subject.url)})`);
    case 'request':
      return `request ${traceText(subject.url)}`;
  }
}

const change = ({ base, head, unit }: Difference): string =>
  `${head < base ? '-' : '+'}${UNITS[unit](Math.abs(head - base))}`;

/** One difference in words, a field for each column of a table. */
export interface ReportRow {
  readonly label: string;
  readonly base: string;
  readonly head: string;
  readonly change: string;
  readonly verdict: Difference['verdict'];
  /** The verdict with its statistics. Empty for no change. */
  readonly note: string;
}

function rowOf(difference: Difference, quote: Quote): ReportRow {
  const { subject, unit, base, head, verdict, p, effect } = difference;
  const word = { regression: 'worse', improvement: 'better', moved: 'moved', unchanged: '' }[verdict];
  const statistics =
    word && p !== undefined ? ` (p ${Math.max(0.001, p).toFixed(3)}, effect ${score(effect)})` : '';
  const label = subjectLabel(subject, quote);
  return {
    label,
    base: UNITS[unit](base),
    head: UNITS[unit](head),
    change: change(difference),
    verdict,
    note: word + statistics,
  };
}

export function warningText(warning: ComparisonWarning, { runs }: Comparison, quote: Quote): string {
  if (warning.code === 'partial-metric' || warning.code === 'diagnostic') {
    const counts = `${warning.base} of ${runs.base} base and ${warning.head} of ${runs.head} head runs`;
    if (warning.code === 'diagnostic')
      return `${counts} have the diagnostic ${warning.diagnostic}: see tracebrief brief.`;
    const outcome = warning.base && warning.head ? 'gets cautious thresholds' : 'is not compared';
    return `${METRIC_NAMES[warning.metric]} is in only ${counts}, so it ${outcome}.`;
  }
  const what = {
    'cpu-throttling': 'CPU throttling',
    'network-throttling': 'Network throttling',
    kind: 'The kind of trace',
    path: 'The page',
  }[warning.code];
  const one = (value?: string | number) =>
    value === undefined ? 'unknown' : typeof value === 'number' ? `${value}x` : quote(escapeLine(value));
  const [base, head] = [warning.base, warning.head].map((values) =>
    values.slice(0, 3).map(one).join(' and '),
  );
  return `${what} differs (base ${base}, head ${head}), so the runs may not be comparable.`;
}

function headline({ regressions, improvements }: Comparison, quote: Quote): string {
  const changes = regressions.length > 0 ? regressions : improvements;
  if (changes.length === 0) return 'No regression';
  // The code or request behind a change says more than the metric that it moved.
  const first = changes.find(({ subject }) => subject.type !== 'metric') ?? changes[0];
  const outcome = regressions.length > 0 ? 'Regression' : 'No regression. Improved';
  return `${outcome}: ${subjectLabel(first.subject, quote)} ${change(first)}`;
}

function methodText({ method, runs }: Comparison): string {
  const sides = `${plural(runs.base, 'base run')} against ${plural(runs.head, 'head run')}`;
  return method === 'rank-test'
    ? `Medians of ${sides}. Changes pass a rank test adjusted for all that was compared; effect is Cliff's delta.`
    : `${sides}: too few to tell noise from change, so only large changes count. Record 5 a side for a rank test.`;
}

export interface Report {
  readonly headline: string;
  readonly method: string;
  readonly warnings: readonly string[];
  /** Metrics first, then functions and requests, worst first. None is empty. */
  readonly tables: readonly { readonly title: string; readonly rows: readonly ReportRow[] }[];
}

/** A comparison of summaries from `summarizeSession` in words, for any layout. */
export function comparisonReport(comparison: Comparison, quote: Quote = (text) => text): Report {
  const causes = (all: readonly Difference[]) => all.filter(({ subject }) => subject.type !== 'metric');
  const tables = Object.entries({
    Metrics: comparison.metrics,
    Worse: causes(comparison.regressions),
    Better: causes(comparison.improvements),
    'Moved, with no net change': comparison.moved,
  });
  return {
    headline: headline(comparison, quote),
    method: methodText(comparison),
    warnings: comparison.warnings.map((warning) => warningText(warning, comparison, quote)),
    tables: tables
      .filter(([, differences]) => differences.length > 0)
      .map(([title, differences]) => ({ title, rows: differences.map((each) => rowOf(each, quote)) })),
  };
}
