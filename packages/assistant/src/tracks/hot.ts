import { type FrameCost, timeByCategory } from '@tracebrief/analysis';
import { bottomUpByName, type NameCost } from '@tracebrief/analysis/internal';
import type { Section } from '@tracebrief/serialize';
import { sliceKey } from '@tracebrief/trace';
import { eventDetail, frameLabel, identifier, listSection, ms, msValue, sum } from '../text/index.js';
import type { Session } from '../types.js';

/** Below this share of the time, a row is noise. */
const MIN_SHARE = 0.01;

export const COST_COLUMNS = 'total/self ms, [longest call]';

const times = (calls: number) => (calls > 1 ? ` ×${calls}` : '');

/** `- addItem (src/cart.js:42) ×3 40/12 [e7kq]`. */
export function costRow(session: Session, { frame, self, total, calls, longest }: FrameCost): string {
  const time = msValue(self) === msValue(total) ? msValue(self) : `${msValue(total)}/${msValue(self)}`;
  return `- ${frameLabel(session, frame)}${times(calls)} ${time} [${sliceKey(longest)}]`;
}

function nameRow(session: Session, { self, calls, top }: NameCost): string {
  if (calls === top.calls) return costRow(session, top);
  const most = eventDetail(session, top.frame);
  const label = `${identifier(session, top.frame.name)}${times(calls)} ${msValue(self)} self`;
  return `- ${label}, the most in ${most ? identifier(session, most) : 'one'} ${msValue(top.self)} [${sliceKey(top.longest)}]`;
}

/** The frames with the most self time, and one row for the others. */
export function hotSection(session: Session, costs: readonly FrameCost[], maxRows: number): Section {
  const whole = sum(costs, ({ self }) => self);
  const byName = session.analysis.trace.kind === 'generic';
  const merged = byName
    ? bottomUpByName(costs)
    : costs.map((top) => ({ self: top.self, calls: top.calls, top }));
  const rows = merged.filter(({ self }) => self > 0);
  const worthShowing = rows
    .slice(0, maxRows)
    .filter(({ self }, rank) => rank === 0 || self >= whole * MIN_SHARE);
  return listSection(session, {
    title: `Most self time (${COST_COLUMNS}):`,
    items: rows,
    maxRows: worthShowing.length,
    row: (row) => nameRow(session, row),
    rest: (hidden) => `+${hidden.length} more ${msValue(sum(hidden, ({ self }) => self))}`,
  });
}

/** `busy 520 ms (script 400, layout 100, other 20)`. */
export function busyText({ analysis }: Session, costs: readonly FrameCost[]): string {
  const busy = sum(costs, ({ self }) => self);
  const parts = timeByCategory(costs)
    .filter(({ time }) => time >= busy * MIN_SHARE)
    .map(({ category, time }) => `${category} ${msValue(time)}`);
  return `busy ${ms(busy)}${busy > 0 && analysis.trace.kind !== 'generic' ? ` (${parts.join(', ')})` : ''}`;
}
