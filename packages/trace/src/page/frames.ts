import type { EventId, Thread } from '../model.js';
import { compareText, isContentUrl, type TraceCore } from './core.js';
import { asList, asNumber, asText } from './fields.js';
import type { PageFrame } from './model.js';

interface FrameData {
  frame: string;
  url: string;
  parent: string;
  /** The top frame of the same process. */
  page: string;
  processId: number;
  processPseudoId: string;
  isMainFrame: boolean;
  isOutermostMainFrame: boolean;
  isInPrimaryMainFrame: boolean;
}

interface KnownFrame {
  url: string;
  parent: string | undefined;
  /** It is a tab's top frame. */
  top: boolean;
  /** The processes that it ran in. */
  readonly pids: Set<unknown>;
}

export interface Commit {
  readonly event: EventId;
  readonly frameId: string;
  readonly url: string;
}

/** The tab that the recording is about. */
export interface Tab {
  readonly frames: ReadonlyMap<string, PageFrame>;
  /** The main frame as the recording began. A prerendered page brings its own when it is shown. */
  readonly mainFrameId: string | undefined;
  /** The event that showed each prerendered page, by its frame. */
  readonly activations: ReadonlyMap<string, EventId>;
  /** What the main frame showed, and where it ran, as the recording began. */
  readonly initialUrl: string;
  readonly initialThread: Thread | undefined;
  /** The main frame's documents, as their renderers took them. */
  readonly commits: readonly Commit[];
  isMain(frameId: unknown): boolean;
  /** False for a frame of another tab or window, such as DevTools' own. `event` is the one that names the frame. */
  holds(frameId: string, event: EventId): boolean;
}

/** Enough events to tell which frame a thread works for, in a file that announces no frames. */
const SAMPLED_EVENTS = 200;

export function readTab(trace: TraceCore): Tab {
  const { events } = trace;
  const frames = new Map<string, KnownFrame>();
  const note = (id: string, url: unknown, parent: unknown, top: boolean, pid: unknown) => {
    const frame = frames.get(id) ?? { url: '', parent: undefined, top, pids: new Set() };
    frame.pids.add(pid);
    if (!isContentUrl(frame.url)) frame.url = asText(url) || frame.url;
    frame.parent ??= asText(parent) || undefined;
    frame.top &&= top;
    if (id) frames.set(id, frame);
  };

  let announced: { id: string; url: string; pid: number | undefined; pseudoId?: string } | undefined;
  for (const event of events.named('TracingStartedInBrowser', 'TracingStartedInPage')) {
    const { data } = events.args<{ data: { page: string; frames: FrameData[] } }>(event);
    const listed = asList(data?.frames);
    const page = asText(data?.page);
    // Prerendered pages and fenced frames have no parent either.
    const tops = listed.filter(
      (frame) =>
        !frame.parent && frame.isOutermostMainFrame !== false && frame.isInPrimaryMainFrame !== false,
    );
    for (const frame of listed)
      note(asText(frame.frame), frame.url, frame.parent, tops.includes(frame), frame.processId);
    const top = tops.find((frame) => frame.url) ?? tops[0];
    const id = page || asText(top?.frame);
    const pid = page ? events.thread(event).pid : asNumber(top?.processId);
    if (id) announced ??= { id, url: asText(top?.url), pid, pseudoId: top?.processPseudoId };
  }

  const commits: Commit[] = [];
  for (const event of events.named('CommitLoad', 'FrameCommittedInBrowser')) {
    const { data = {} } = events.args<{ data: FrameData }>(event);
    const frameId = asText(data?.frame);
    if (!frameId) continue;
    const top = data.isOutermostMainFrame ?? data.isMainFrame ?? !data.parent;
    const parent = data.parent ?? (data.page === frameId ? undefined : data.page);
    note(frameId, data.url, parent, top === true, data.processId ?? events.thread(event).pid);
    // The browser's event may carry no pid, so the process is taken from the renderer's own.
    if (events.name(event) === 'CommitLoad') commits.push({ event, frameId, url: asText(data.url) });
  }
  for (const event of events.named('navigationStart')) {
    const { frame, data } = events.args<{
      frame: string;
      data: { documentLoaderURL: string; isLoadingMainFrame: boolean; isOutermostMainFrame: boolean };
    }>(event);
    const top = data?.isOutermostMainFrame ?? data?.isLoadingMainFrame;
    if (data?.documentLoaderURL)
      note(asText(frame), data.documentLoaderURL, undefined, top === true, events.thread(event).pid);
  }

  const activations = new Map<string, EventId>();
  for (const event of events.named('activationStart')) {
    const id = asText(events.args<{ frame: string }>(event).frame);
    if (id && !frames.get(id)?.parent) activations.set(id, event);
  }
  const shownAtStart = new Map([...frames].filter(([id]) => !activations.has(id)));
  const mainFrameId = chooseMainFrame(trace, shownAtStart, announced?.id);
  const isMain = (id: unknown) => id === mainFrameId || activations.has(asText(id));
  const initial = announced?.id === mainFrameId ? announced : undefined;
  const pid = initial?.pid ?? processOf(trace, initial?.pseudoId);
  const mainThreads = trace.threads.filter((thread) => thread.role === 'main');
  const isInTab = (frameId: string) => {
    let id = frameId;
    // Bounded, because damaged data can make a frame its own ancestor.
    for (let steps = frames.size; steps > 0 && !isMain(id); steps--) {
      const frame = frames.get(id);
      if (!frame?.parent) return !frame?.top;
      id = frame.parent;
    }
    return true;
  };
  const pids = new Set([pid, ...[...frames].flatMap(([id, frame]) => (isInTab(id) ? [...frame.pids] : []))]);
  return {
    frames,
    mainFrameId,
    activations,
    initialUrl: initial?.url ?? '',
    initialThread: mainThreads.find((thread) => thread.pid === pid) ?? mainThreads[0],
    commits: commits.filter((commit) => isMain(commit.frameId)),
    isMain,
    // Where the tab's frames were announced, one that nothing names is the tab's only if it shares a process.
    holds: (frameId, event) =>
      frameId && pid !== undefined && !frames.has(frameId) && !isMain(frameId)
        ? pids.has(events.thread(event).pid)
        : isInTab(frameId),
  };
}

/** The frame that tracing started in, unless it stayed blank: a browser-wide trace is about its busiest tab. */
function chooseMainFrame(
  trace: TraceCore,
  frames: ReadonlyMap<string, KnownFrame>,
  announced: string | undefined,
): string | undefined {
  const tops = [...frames].filter(([, frame]) => frame.top);
  const loaded = tops.filter(([, frame]) => isContentUrl(frame.url)).map(([id]) => id);
  if (announced && (loaded.length === 0 || loaded.includes(announced))) return announced;
  const candidates = loaded.length > 0 ? loaded : tops.map(([id]) => id);
  if (candidates.length === 1) return candidates[0];

  const activity = frameActivity(trace);
  return (candidates.length > 0 ? candidates : [...activity.keys()]).sort(
    (a, b) => (activity.get(b) ?? 0) - (activity.get(a) ?? 0) || compareText(a, b),
  )[0];
}

function frameActivity({ events }: TraceCore): Map<string, number> {
  const activity = new Map<string, number>();
  const work = events.named('ResourceSendRequest', 'FunctionCall', 'Layout', 'Paint', 'EventTiming');
  const step = Math.ceil(work.length / SAMPLED_EVENTS);
  for (let index = 0; index < work.length; index += step) {
    const args = events.args<Record<'data' | 'beginData', { frame: string }>>(work[index]);
    const id = asText(args.data?.frame ?? args.beginData?.frame);
    if (id) activity.set(id, (activity.get(id) ?? 0) + 1);
  }
  return activity;
}

/** A frame whose process is still starting has a stand-in id, which a later event resolves. */
function processOf({ events }: TraceCore, pseudoId: string | undefined): number | undefined {
  return events
    .named('ProcessReadyInBrowser')
    .map((event) => events.args<{ data: FrameData }>(event).data)
    .find((data) => data?.processPseudoId === pseudoId)?.processId;
}
