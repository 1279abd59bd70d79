import { VITAL_LIMITS } from '@tracebrief/analysis';
import { fromMs } from '@tracebrief/trace';
import { ms, plural } from '../text/index.js';
import type { Diagnosis } from './diagnosis.js';
import type { NavigationReport } from './vitals.js';

// What the reports for a terminal, for Markdown and for HTML have in common.

export const NO_MODEL = 'Computed from the trace. No model was used.';

const MOST_NAVIGATIONS = 4;

/** `2 problems, 1 note`. */
export function verdictOf({ findings }: Diagnosis): string {
  const problems = findings.filter(({ severity }) => severity === 'problem').length;
  const notes = findings.length - problems;
  return `${problems === 0 ? 'No problem found' : plural(problems, 'problem')}${notes > 0 ? `, ${plural(notes, 'note')}` : ''}`;
}

const severityOf = ({ vitals }: NavigationReport) =>
  Math.max(
    0,
    ...vitals.map(({ name, value }) => (name === 'CLS' ? value : fromMs(value)) / VITAL_LIMITS[name].good),
  );

/** The navigations with the worst vitals, in time order, and a line for the others. A report stays short. */
export function worstNavigations({ navigations }: Diagnosis): {
  shown: NavigationReport[];
  rest: string | undefined;
} {
  const worst = new Set(
    navigations.toSorted((a, b) => severityOf(b) - severityOf(a)).slice(0, MOST_NAVIGATIONS),
  );
  const hidden = navigations.length - worst.size;
  return {
    shown: navigations.filter((navigation) => worst.has(navigation)),
    rest: hidden > 0 ? `${plural(hidden, 'more navigation')}, with vitals no worse than these.` : undefined,
  };
}

export const projectionText = ({ projectedLcpMs }: NavigationReport): string | undefined =>
  projectedLcpMs === null
    ? undefined
    : `Projected LCP on slow 4G with a 4x slower CPU: ${ms(fromMs(projectedLcpMs))}`;
