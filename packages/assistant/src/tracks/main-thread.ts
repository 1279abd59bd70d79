import { bottomUp, longTasks, thirdPartySummary, topDown } from '@tracebrief/analysis';
import { sliceKey, type Thread, type TimeRange } from '@tracebrief/trace';
import { identifier, ms, msRange, sum } from '../text/index.js';
import { treeLegends, treeSection } from '../trees/index.js';
import type { Session } from '../types.js';
import { busyText, hotSection } from './hot.js';
import { longTaskLine } from './long-tasks.js';
import { findThread, mainThreadIn, otherThreadsLine, threadLabel } from './threads.js';
import { relatedInsightsLine, type WindowArgs, windowOf } from './window.js';

const LONG_TASKS = 3;
const THIRD_PARTIES = 4;
const MIN_PARTY_TIME = 500;
/** One bottom-up row for this many tokens of the budget. */
const TOKENS_A_HOT_ROW = 150;

function thirdPartyLine(session: Session, thread: Thread, window: TimeRange): string | undefined {
  const { code, entities } = session.analysis;
  // A site's own bundle is often served from another domain.
  const hostsOfOwnCode = new Set(
    thread.slices.frames.filter((frame) => code.ownerOf(frame) === 'own').map(({ url }) => entities.of(url)),
  );
  const costs = thirdPartySummary(session.analysis, window, thread).filter(
    ({ entity, mainThreadTime }) =>
      entity.thirdParty && !hostsOfOwnCode.has(entity) && mainThreadTime >= MIN_PARTY_TIME,
  );
  if (costs.length === 0) return undefined;
  const labels = costs
    .slice(0, THIRD_PARTIES)
    .map(
      ({ entity, mainThreadTime, worstTask }) =>
        `${identifier(session, entity.name)} ${ms(mainThreadTime)}${worstTask ? ` [${sliceKey(worstTask)}]` : ''}`,
    );
  const hidden = costs.slice(THIRD_PARTIES);
  if (hidden.length > 0)
    labels.push(`+${hidden.length} more ${ms(sum(hidden, (cost) => cost.mainThreadTime))}`);
  return `Third parties: ${labels.join(', ')}`;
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
    isPage ? thirdPartyLine(session, thread, window) : undefined,
    others,
    thread.role === 'main' ? relatedInsightsLine(session, window) : undefined,
  );
}
