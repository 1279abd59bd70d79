import { bottomUp, busyTime, timeByPackage } from '@tracebrief/analysis';
import type { Session } from '@tracebrief/assistant';
import { shortText } from '@tracebrief/assistant/internal';
import { frameOf, sliceKey, type Thread, type TimeRange } from '@tracebrief/trace';
import type { Span } from '../timeline/rows.js';
import { frameName, type Work, workOf } from './flame.js';

/** By self time, and as many again by total time. Naming a function through its source map takes time. */
const MAX_ROWS = 30;

export type Grouping = 'function' | 'package';

export interface CostRow {
  /** Of its longest call. */
  readonly key: string;
  readonly name: string;
  readonly place: string;
  readonly work: Work;
  readonly self: number;
  /** Of a function, with its callees. */
  readonly total?: number;
}

function byFunction(session: Session, thread: Thread, range: TimeRange) {
  const costs = bottomUp(thread, range);
  const top = (time: 'self' | 'total') => costs.toSorted((a, b) => b[time] - a[time]).slice(0, MAX_ROWS);
  const rows = [...new Set([...top('self'), ...top('total')])].map(
    ({ frame, self, total, longest }): CostRow => ({
      ...frameName(session, frame),
      work: workOf(session, frame),
      key: sliceKey(longest),
      self,
      total,
    }),
  );
  return { rows, count: costs.length };
}

function byPackage(session: Session, thread: Thread, range: TimeRange) {
  const totals = timeByPackage(session.analysis, thread, range);
  const rows = totals.slice(0, MAX_ROWS).map(
    ({ key: name, time, longest }): CostRow => ({
      name: shortText(session, name) || 'Your code',
      place: '',
      work: workOf(session, frameOf(longest)),
      key: sliceKey(longest),
      self: time,
    }),
  );
  return { rows, count: totals.length };
}

/** Where a thread's time went in a range. */
export function costsIn(session: Session, thread: Thread, span: Span, by: Grouping) {
  const range = span as TimeRange;
  const { rows, count } = (by === 'package' ? byPackage : byFunction)(session, thread, range);
  return { span, by, busy: busyTime(thread, range), rows, hidden: count - rows.length };
}
