import { bottomUp, longTasks } from '@tracebrief/analysis';
import type { Section } from '@tracebrief/serialize';
import type { Interaction, LayoutShift, Thread, TimeRange, UserTiming } from '@tracebrief/trace';
import { identifier, listSection, ms, msRange, msValue, plain, score } from '../text/index.js';
import { busyText, hotSection } from '../tracks/hot.js';
import { longTaskLine } from '../tracks/long-tasks.js';
import { timingLabel } from '../tracks/timings.js';
import type { Session } from '../types.js';

const HOT_ROWS = 5;
const LONG_TASKS = 2;
const DETAIL_LENGTH = 400;

function meanwhile(session: Session, thread: Thread, window: TimeRange): Section[] {
  const costs = bottomUp(thread, window);
  if (costs.length === 0) return [];
  return [
    `Its thread meanwhile: ${busyText(session, costs)}`,
    longTaskLine(longTasks(thread, window), LONG_TASKS),
    hotSection(session, costs, HOT_ROWS),
  ];
}

export function interactionSections(session: Session, interaction: Interaction): Section[] {
  const { key, type, start, end, processingStart, processingEnd, thread } = interaction;
  const phases = [
    `input delay ${msValue(processingStart - start)}`,
    `processing ${msValue(processingEnd - processingStart)}`,
    `presentation delay ${msValue(end - processingEnd)}`,
  ];
  return [
    `Interaction [${key}] ${identifier(session, type)}: ${ms(end - start)} (${phases.join(', ')}), at ${msRange(interaction)}`,
    ...meanwhile(session, thread, interaction),
  ];
}

function rectangle(rect: readonly number[]): string {
  const [x = 0, y = 0, width = 0, height = 0] = rect.map(Math.round);
  return width * height === 0 ? 'out of view' : `${width}x${height} at ${x},${y}`;
}

export const shiftSections = (session: Session, shift: LayoutShift): Section[] => [
  `Layout shift [${shift.key}]: score ${score(shift.score)}, at ${ms(shift.time)}`,
  listSection(session, {
    title: 'Moved (px):',
    items: shift.nodes,
    row: ({ id, name, from, to }) =>
      `- ${name ? identifier(session, name) : `node ${id}`} from ${rectangle(from)} to ${rectangle(to)}`,
  }),
];

export function timingSections(session: Session, timing: UserTiming): Section[] {
  const { key, kind, start, end, detail, event } = timing;
  const when = end > start ? `${ms(end - start)}, at ${msRange(timing)}` : `at ${ms(start)}`;
  return [
    `User timing [${key}], ${kind} ${timingLabel(session, timing)}: ${when}`,
    detail && `Detail: ${plain(session, session.redactor.detail(detail), DETAIL_LENGTH)}`,
    ...meanwhile(session, session.analysis.trace.events.thread(event), timing),
  ];
}
