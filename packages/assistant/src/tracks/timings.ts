import type { TimingGroup } from '@tracebrief/analysis';
import type { UserTiming } from '@tracebrief/trace';
import { ms, quoted } from '../text/index.js';
import type { Session } from '../types.js';

/** `"checkout" on track "Cart"`. */
export const timingLabel = (session: Session, { name, track }: UserTiming): string =>
  quoted(session, name) + (track ? ` on track ${quoted(session, track)}` : '');

export function timingRow(session: Session, { count, total, longest }: TimingGroup): string {
  const label = `- ${timingLabel(session, longest)}${count > 1 ? ` ×${count}` : ''}`;
  const place = `at ${ms(longest.start)} [${longest.key}]`;
  if (total === 0) return `${label} ${count > 1 ? 'first ' : ''}${place}`;
  return `${label} ${ms(total)}${count > 1 ? `, longest ${ms(longest.end - longest.start)}` : ''} ${place}`;
}
