// Which events leave in an export: those that DevTools draws or a diagnosis reads.
import { touches } from '@tracebrief/analysis/internal';
import {
  type EventId,
  micros,
  NONE,
  type SliceId,
  sliceRange,
  type TimeRange,
  type Trace,
} from '@tracebrief/trace';

/** Pages, frames and vitals. They stay in a cut export too, so that its vitals are the recording's. */
const LANDMARK = new RegExp(
  `^(?:${[
    'TracingStartedIn(?:Browser|Page)|TracingSessionIdForWorker|FrameCommittedInBrowser|ProcessReadyInBrowser|CommitLoad',
    'navigationStart|activationStart|WebViewImpl::SetPageLifecycleStateInternal|SoftNavigation(?:Start|Emitted)',
    'WillRedirectRequest|NavigationStartToNavigationCommitSent|RenderFrameImpl::createChildFrame',
    'first(?:Contentful)?Paint|largestContentfulPaint::\\w+|Largest(?:Image|Text)Paint::Candidate|Mark(?:Load|DOMContent)',
    'InteractiveTime|LayoutShift|EventTiming|viewport|PaintTimingVisualizer::Viewport|ParseMetaViewport|MetaCharsetCheck',
  ].join('|')})$`,
);
const REQUEST_STEP = /^(?:Resource[A-Z]\w+|PreloadRenderBlockingStatusChange)$/;
const DRAWN_CATEGORY =
  /(?:^|,)(?:(?:disabled-by-default-)?devtools\.timeline(?:\.frame|\.invalidationTracking)?|blink\.user_timing)(?:,|$)/;
/** The steps of a garbage collection and of the compositor's pipeline. */
const INNER_CATEGORY = /v8\.gc|^cc,benchmark/;
const BOOKKEEPING =
  /^(?:V8\.GC|AnimationFrame|Background(?:JS|Processor)|Layer:|HTMLDocumentParser::|Responsiveness\.|v8\.parseOnBackground\w|(?:RunTask|UpdateLayer|UpdateCounters|CpuProfile|LatencyInfo\.Flow|PlatformResourceSendRequest)$)/;
const ALSO_DRAWN = /^(?:SelectorStats|LinkPreconnect|(?:Begin)?RemoteFontLoad(?:ed)?)$/;
export const SCRIPT_EVENT = /^(?:(?:Large)?ScriptCatchup|ScriptCompiled|ModuleEvaluated)$/;

/** A task with nothing inside it is kept from this length on. Most of a trace's events are shorter ones. */
const EMPTY_TASK = 500;

type Use = 'none' | 'always' | 'inWindow' | 'request';

export interface Choice {
  readonly window: TimeRange | undefined;
  readonly screenshots: boolean;
  readonly sources: boolean;
}

function useOf(trace: Trace, choice: Choice, name: string, category: string, phase: string): Use {
  // Names and samples are written from the model, and a `B` event is written whole.
  if (/^[MPE]?$/.test(phase) || name === 'CpuProfile') return 'none';
  if (name === 'Screenshot') return choice.screenshots ? 'inWindow' : 'none';
  if (SCRIPT_EVENT.test(name)) return choice.sources ? 'always' : 'none';
  if (trace.kind !== 'page') return 'inWindow';
  if (LANDMARK.test(name)) return 'always';
  if (category.includes('blink.user_timing')) return 'inWindow';
  if (REQUEST_STEP.test(name)) return 'request';
  const isTimer = category === 'blink.console' && /[beSF]/.test(phase);
  const isFlow = name === 'v8::Debugger::AsyncTaskScheduled' && /[sf]/.test(phase);
  const isDrawn = DRAWN_CATEGORY.test(category) && !INNER_CATEGORY.test(category) && !BOOKKEEPING.test(name);
  return isTimer || isFlow || isDrawn || ALSO_DRAWN.test(name) ? 'inWindow' : 'none';
}

/** The window with the whole of the tasks that its ends fall in. */
export function withWholeTasks({ threads }: Trace, window: TimeRange): TimeRange {
  let { start, end } = window;
  for (const { slices } of threads.filter(({ role }) => role === 'main')) {
    for (const root of slices.roots) {
      const task = sliceRange(slices, root);
      // A profile's top-level call can last throughout, and is cut like its samples.
      if (slices.event[root] === NONE || !touches(task, window)) continue;
      [start, end] = [micros(Math.min(start, task.start)), micros(Math.max(end, task.end))];
    }
  }
  return { start, end };
}

/** The tasks of the page's threads that did something, and all that the model finds inside them. */
function keepWork({ threads }: Trace, window: TimeRange | undefined, kept: Uint8Array): void {
  for (const { slices } of threads.filter(({ role }) => role !== 'other')) {
    const { count, event, duration, depth, subtreeEnd } = slices;
    for (let slice = 0 as SliceId; slice < count; slice++) {
      const isEmpty = depth[slice] === 0 && subtreeEnd[slice] === slice + 1 && duration[slice] < EMPTY_TASK;
      if (event[slice] === NONE || isEmpty) continue;
      if (!window || touches(sliceRange(slices, slice), window)) kept[event[slice]] = 1;
    }
  }
}

/** The ids of the requests that were under way in a window, and of those that the vitals are made of. */
function requestsIn({ page }: Trace, window: TimeRange): Set<unknown> {
  const ofVitals = page.navigations.flatMap(({ document, lcp }) => [document, lcp?.request]);
  const underWay = page.requests.filter((request) => touches(request, window));
  return new Set([...ofVitals, ...underWay].flatMap((request) => request?.id ?? []));
}

/** A 1 for each event to write. */
export function selectEvents(trace: Trace, choice: Choice): Uint8Array {
  const { events } = trace;
  const { window } = choice;
  const kept = new Uint8Array(events.count);
  const requests = window && requestsIn(trace, window);
  const spanEnds: EventId[] = [];
  const useByType = events.types.map(({ name, category, phase }) =>
    useOf(trace, choice, name, category, phase),
  );

  for (let event = 0 as EventId; event < events.count; event++) {
    const use = useByType[events.type[event]];
    if (use === 'none') continue;
    if (!window || use === 'always') kept[event] = 1;
    else if (use === 'request')
      kept[event] = Number(
        requests?.has(events.args<{ data: { requestId: string } }>(event).data?.requestId),
      );
    else if (/[beSF]/.test(events.phase(event))) spanEnds.push(event);
    else
      kept[event] = Number(
        events.start[event] <= window.end && events.start[event] + events.duration[event] >= window.start,
      );
  }
  for (const span of events.asyncSpans(spanEnds.sort((a, b) => events.start[a] - events.start[b]))) {
    if (window && touches(span, window)) kept[span.event] = kept[span.endEvent ?? span.event] = 1;
  }
  if (trace.kind === 'page') keepWork(trace, window, kept);
  return kept;
}
