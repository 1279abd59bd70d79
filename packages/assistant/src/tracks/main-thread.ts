import { bottomUp, longTasks, type Total, timeByEntity, timeByPackage, topDown } from '@tracebrief/analysis';
import { sliceKey, type Thread, type TimeRange } from '@tracebrief/trace';
import { identifier, ms, msRange, plain, sum } from '../text/index.js';
import { treeLegends, treeSection } from '../trees/index.js';
import type { Session } from '../types.js';
import { busyText, hotSection } from './hot.js';
import { longTaskLine } from './long-tasks.js';
import { findThread, mainThreadIn, otherThreadsLine, threadLabel } from './threads.js';
import { relatedInsightsLine, type WindowArgs, windowOf } from './window.js';

const LONG_TASKS = 3;
const MOST_NAMED = 4;
const LEAST_TIME = 500;
/** One bottom-up row for this many tokens of the budget. */
const TOKENS_A_HOT_ROW = 150;

/** `Title: a 400 ms [e1], b 30 ms [e2], +2 more 4 ms`. */
function totalsLine<Key>(title: string, totals: readonly Total<Key>[], label: (total: Total<Key>) => string) {
  const large = totals.filter(({ time }) => time >= LEAST_TIME);
  const hidden = large.slice(MOST_NAMED);
  const rest = hidden.length > 0 ? [`+${hidden.length} more ${ms(sum(hidden, ({ time }) => time))}`] : [];
  return large.length > 0
    ? `${title}: ${[...large.slice(0, MOST_NAMED).map(label), ...rest].join(', ')}`
    : undefined;
}

function packageLine(session: Session, thread: Thread, window: TimeRange): string | undefined {
  const totals = timeByPackage(session.analysis, thread, window);
  if (totals.every(({ key }) => key === '')) return undefined;
  return totalsLine(
    'Script by package',
    totals,
    ({ key, time, longest }) =>
      `${key ? plain(session, key) : '(own code)'} ${ms(time)} [${sliceKey(longest)}]`,
  );
}

function thirdPartyLine(session: Session, thread: Thread, window: TimeRange): string | undefined {
  const { analysis } = session;
  const urls = [...new Set(thread.slices.frames.map(({ url }) => url))];
  const foreign = new Set(urls.filter(analysis.code.ownership.isThirdParty).map(analysis.entities.of));
  if (foreign.size === 0) return undefined;
  return totalsLine(
    'Third parties',
    timeByEntity(analysis, thread, window).filter(({ key }) => foreign.has(key)),
    ({ key, time, worstTask }) => `${identifier(session, key.name)} ${ms(time)} [${sliceKey(worstTask)}]`,
  );
}

/** The reply of getMainThreadTrackSummary. */
export function mainThreadSummary(session: Session, args: WindowArgs & { thread?: string }): string {
  const { analysis } = session;
  const window = windowOf(session, args);
  const isDefault = !args.thread || args.thread.toLowerCase() === 'main';
  const thread = isDefault ? mainThreadIn(session, window) : findThread(session, String(args.thread));
  const title = `Thread ${threadLabel(session, thread)}, ${msRange(window)}`;
  const others = otherThreadsLine(session, thread, window);
  const node = topDown(analysis, thread, window);
  if (!node) return session.reply(`${title}: idle`, others);

  const costs = bottomUp(thread, window);
  const isPage = analysis.trace.kind === 'page';
  return session.reply(
    `${title}: ${busyText(session, costs)}`,
    isPage ? longTaskLine(longTasks(thread, window), LONG_TASKS) : undefined,
    ...treeLegends(session),
    'Top-down:',
    treeSection(session, { node }),
    hotSection(session, costs, Math.ceil(session.maxTokens / TOKENS_A_HOT_ROW)),
    packageLine(session, thread, window),
    isPage ? thirdPartyLine(session, thread, window) : undefined,
    others,
    thread.role === 'main' ? relatedInsightsLine(session, window) : undefined,
  );
}
