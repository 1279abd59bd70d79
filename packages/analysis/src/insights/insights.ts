import { micros, type Navigation, type TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import type { Evidence, Gap, InsightState, Savings } from './model.js';
import * as rules from './rules/index.js';

export type InsightName = keyof typeof rules;

export type InsightData<Name extends InsightName> = NonNullable<ReturnType<(typeof rules)[Name]>['data']>;

export type Insight<Names extends InsightName = InsightName> = {
  [Name in Names]: {
    readonly name: Name;
    readonly state: InsightState;
    readonly window: TimeRange;
    /** Keys of the events behind it, weightiest first. */
    readonly evidence: readonly string[];
    readonly savings: Savings | undefined;
    /** What the recording would need for the check to be complete. */
    readonly lacks: Gap | undefined;
    /** Undefined where there was nothing to examine. */
    readonly data: InsightData<Name> | undefined;
  };
}[Names];

export const INSIGHT_NAMES = (Object.keys(rules) as InsightName[]).sort() as readonly InsightName[];

const STATE_ORDER: readonly InsightState[] = ['fail', 'informative', 'pass'];

const computed = () => new Map<string, unknown>();

/** One insight of one navigation, computed once. */
export function insightOf<Name extends InsightName>(
  analysis: Analysis,
  navigation: Navigation,
  name: Name,
): Insight<Name> {
  return cached(analysis.memo(computed), `${navigation.index} ${name}`, () => {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every rule is used, and the module is their list
    const verdict = rules[name](analysis, navigation);
    const { state, data, window, savings, lacks } = verdict;
    const saved = Object.entries(savings ?? {}).filter(([, amount]) => amount > 0);
    return {
      name,
      state,
      window: window ?? extent(verdict.evidence ?? []) ?? { start: navigation.start, end: navigation.end },
      get evidence() {
        return [...new Set(verdict.evidence?.map(({ key }) => key))];
      },
      savings: saved.length > 0 ? Object.fromEntries(saved) : undefined,
      lacks,
      data,
    };
  }) as Insight<Name>;
}

/** All insights of one navigation: failures first, and among them the largest saving in time, then in bytes. */
export function insightsOf(analysis: Analysis, navigation: Navigation): Insight[] {
  const time = ({ savings }: Insight) => Math.max(savings?.fcp ?? 0, savings?.lcp ?? 0, savings?.inp ?? 0);
  return INSIGHT_NAMES.map((name): Insight => insightOf(analysis, navigation, name)).sort(
    (a, b) =>
      STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state) ||
      time(b) - time(a) ||
      (b.savings?.bytes ?? 0) - (a.savings?.bytes ?? 0),
  );
}

function extent(evidence: readonly Evidence[]): TimeRange | undefined {
  if (evidence.length === 0) return undefined;
  return {
    start: micros(evidence.reduce((earliest, { start }) => Math.min(earliest, start), Infinity)),
    end: micros(evidence.reduce((latest, { end }) => Math.max(latest, end), -Infinity)),
  };
}
