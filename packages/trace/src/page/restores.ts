import type { EventId, Thread } from '../model.js';
import type { Micros } from '../units.js';
import type { TraceCore } from './core.js';
import { asText } from './fields.js';
import type { Tab } from './frames.js';

/** The moment that a page came back from the back/forward cache. It has no `navigationStart` and no load. */
interface Restore {
  readonly time: Micros;
  readonly thread: Thread;
  readonly frameId: string;
  readonly url: string;
}

export function readRestores(trace: TraceCore, tab: Tab, loadStarts: readonly Micros[]): Restore[] {
  const { events } = trace;
  const commits = events.named('FrameCommittedInBrowser').flatMap((event) => {
    const { data } = events.args<{ data: { frame: string; url: string; processId: number } }>(event);
    const frameId = asText(data?.frame);
    if (!tab.isMain(frameId) || tab.activations.has(frameId)) return [];
    return { time: events.start[event], frameId, url: asText(data?.url), pid: data?.processId };
  });
  if (commits.length === 0) return restoresInRenderers(trace, tab);

  return commits.flatMap(({ pid, ...commit }, index) => {
    const until = commits[index + 1]?.time ?? Number.POSITIVE_INFINITY;
    const follows = (event: EventId) => events.start[event] >= commit.time && events.start[event] < until;
    if (tab.commits.some(({ event }) => follows(event))) return [];
    const since = commits[index - 1]?.time ?? Number.NEGATIVE_INFINITY;
    if (loadStarts.some((time) => time > since && time <= commit.time)) return [];
    // With no document committed, the page is either shown again or still on its way as the recording ends.
    const shown = events
      .named('EventDispatch')
      .filter((event) => follows(event) && events.thread(event).pid === pid)
      .find((event) => events.args<{ data: { type: string } }>(event).data?.type === 'pageshow');
    return shown === undefined ? [] : { ...commit, thread: events.thread(shown) };
  });
}

/** A browser-wide recording lacks the browser's commits. The page is then taken to be the one last left in its process. */
function restoresInRenderers({ events }: TraceCore, tab: Tab): Restore[] {
  type States = Record<'old_state' | 'new_state', { is_in_back_forward_cache: boolean }>;
  const restores: Restore[] = [];
  const loads = tab.commits.map(({ event, ...page }) => ({
    ...page,
    time: events.start[event],
    thread: events.thread(event),
  }));
  for (const event of events.named('WebViewImpl::SetPageLifecycleStateInternal')) {
    const { old_state: from, new_state: to } = events.args<States>(event);
    if (!from?.is_in_back_forward_cache || to?.is_in_back_forward_cache !== false) continue;
    const time = events.start[event];
    const shown = [...loads, ...restores].filter((page) => page.time < time).sort((a, b) => a.time - b.time);
    const page = shown.slice(0, -1).findLast(({ thread }) => thread === events.thread(event));
    if (page) restores.push({ ...page, time });
  }
  return restores;
}
