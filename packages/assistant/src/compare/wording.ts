import {
  type Cause,
  type Comparison,
  changeOf,
  type Difference,
  isHeadline,
} from '@tracebrief/analysis/compare';
import { escapeLine } from '@tracebrief/serialize';
import { plural, score } from '../text/index.js';
import { budgetHeadline, budgetText } from './budgets.js';
import { asIs, flawText, type Quote, subjectLabel, UNITS } from './subjects.js';
import { warningText } from './warnings.js';

type Figures = Pick<Difference, 'base' | 'head' | 'cpu' | 'unit'>;

/** Closer than this, CPU time and elapsed time tell the same story, and only one is shown. */
const SAME_CLOCK = 0.2;

const signed = (unit: Figures['unit'], amount: number) =>
  `${amount < 0 ? '-' : '+'}${UNITS[unit](Math.abs(amount))}`;

const hasTwoClocks = (figures: Figures) =>
  Math.abs(figures.head - figures.base - changeOf(figures)) > Math.abs(changeOf(figures)) * SAME_CLOCK;

const cpuChange = (figures: Figures) => `${signed(figures.unit, changeOf(figures))} without waits for a CPU`;

function changeText(figures: Figures): string {
  const elapsed = signed(figures.unit, figures.head - figures.base);
  if (figures.unit === 'count') return `${elapsed} (from ${UNITS.count(figures.base)})`;
  return hasTwoClocks(figures) ? `${elapsed} (${cpuChange(figures)})` : elapsed;
}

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

const VERDICTS = {
  regression: 'worse',
  improvement: 'better',
  moved: 'moved',
  inconclusive: 'inconclusive',
  unchanged: '',
};

const runsText = ({ runsNeeded }: Difference) => `about ${runsNeeded} runs a side would tell`;

function rowOf(difference: Difference, quote: Quote): ReportRow {
  const { subject, unit, base, head, verdict, p, effect, runsNeeded } = difference;
  const word = VERDICTS[verdict];
  const statistics = p === undefined ? '' : ` (p ${Math.max(0.001, p).toFixed(3)}, effect ${score(effect)})`;
  // Without this, a large figure that is the machine's doing would read as a change that was overlooked.
  const isNotable = word || Math.abs(head - base) > Math.min(base, head) * SAME_CLOCK;
  return {
    label: subjectLabel(subject, quote),
    base: UNITS[unit](base),
    head: UNITS[unit](head),
    change: signed(unit, head - base),
    verdict,
    note: [
      word && word + statistics,
      isNotable && hasTwoClocks(difference) && cpuChange(difference),
      runsNeeded && runsText(difference),
      word && unit === 'count' && 'an exact count of work, whose time may be within the noise',
    ]
      .filter(Boolean)
      .join('; '),
  };
}

function causeLine(cause: Cause, quote: Quote): string {
  const { of, type, text, fix, base } = cause;
  const what = {
    finding: quote(text),
    work: quote(text),
    path: base === 0 ? `${quote(text)} joined its path` : `on its path, ${quote(text)}`,
    package: `${base === 0 ? 'new package' : 'package'} ${quote(text)}`,
  }[type];
  return `${subjectLabel(of, quote)}: ${what}, ${changeText(cause)}${fix ? `. Fix: ${quote(fix)}` : ''}`;
}

/** The fault, code or request behind a change says more than the metric that it moved. */
function leadOf(changes: readonly Difference[], quote: Quote): string {
  const first = changes.find((each) => !isHeadline(each)) ?? changes[0];
  const label = subjectLabel(first.subject, quote);
  return first.unit === 'runs' ? label : `${label} ${changeText(first)}`;
}

function headline(comparison: Comparison, quote: Quote): string {
  const { verdict, obstacles, regressions, improvements, inconclusive, budgets } = comparison;
  const budgetsThat = (outcome: string) =>
    budgets.flatMap((each) => (each.verdict === outcome ? budgetHeadline(each, quote) : []));
  switch (verdict) {
    case 'cannot-compare':
      return `Cannot compare: ${[...obstacles.map((each) => warningText(each, comparison, quote)), ...budgetsThat('not-measured')].join('; ')}`;
    case 'regression':
      return `Regression: ${leadOf(regressions, quote)}`;
    case 'over-budget':
      return `Over budget: ${budgetsThat('broken')[0]}`;
    case 'inconclusive': {
      const [rise] = inconclusive.filter((each) => changeOf(each) > 0);
      return `Inconclusive: ${leadOf([rise], quote)}; ${runsText(rise)}`;
    }
    case 'pass':
      return improvements.length > 0
        ? `No regression. Improved: ${leadOf(improvements, quote)}`
        : 'No regression';
  }
}

function methodText({ method, runs, obstacles }: Comparison): string {
  if (obstacles.length > 0)
    return 'Nothing was compared. Record both sides to the end, on the same page and in the same way.';
  const sides = `${plural(runs.base, 'base run')} against ${plural(runs.head, 'head run')}`;
  return method === 'rank-test'
    ? `Medians of ${sides}. Changes pass a rank test adjusted for all that was compared; effect is Cliff's delta.`
    : `${sides}: too few to tell noise from change, so only large changes count. Record 5 a side for a rank test.`;
}

export interface Report {
  readonly headline: string;
  readonly method: string;
  /** The runs that were set aside come first. */
  readonly warnings: readonly string[];
  /** The causes of the regressions, then the budgets. None is empty. */
  readonly lists: readonly { readonly title: string; readonly items: readonly string[] }[];
  /** Metrics first, then functions and requests, worst first. None is empty. */
  readonly tables: readonly { readonly title: string; readonly rows: readonly ReportRow[] }[];
}

/** A comparison of summaries from `summarizeSession` in words, for any layout. */
export function comparisonReport(comparison: Comparison, quote: Quote = asIs): Report {
  const details = (all: readonly Difference[]) => all.filter((each) => !isHeadline(each));
  // A page can have hundreds of user timings, and those that changed must not be cut off.
  const rank = ({ subject, verdict }: Difference) =>
    subject.type === 'metric' ? 0 : verdict === 'unchanged' ? 2 : 1;
  const tables = Object.entries({
    Metrics: comparison.metrics.toSorted((a, b) => rank(a) - rank(b)),
    Worse: details(comparison.regressions),
    Inconclusive: details(comparison.inconclusive),
    Better: details(comparison.improvements),
    'Moved, with no net change': comparison.moved,
  });
  const lists = Object.entries({
    Why: comparison.causes.map((cause) => causeLine(cause, quote)),
    Budgets: comparison.budgets.map((result) => budgetText(result, quote)),
  });
  return {
    headline: headline(comparison, quote),
    method: methodText(comparison),
    warnings: [
      ...comparison.setAside.map(
        ({ side, name, flaw }) =>
          `${quote(escapeLine(name))} of the ${side} is set aside: ${flawText(flaw, quote)}.`,
      ),
      ...comparison.warnings.map((warning) => `${warningText(warning, comparison, quote)}.`),
    ],
    lists: lists.filter(([, items]) => items.length > 0).map(([title, items]) => ({ title, items })),
    tables: tables
      .filter(([, differences]) => differences.length > 0)
      .map(([title, differences]) => ({ title, rows: differences.map((each) => rowOf(each, quote)) })),
  };
}
