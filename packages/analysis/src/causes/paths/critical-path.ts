import {
  firstIndex,
  type Micros,
  micros,
  type NetworkRequest,
  NONE,
  rootOf,
  type SliceId,
  sliceAt,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import {
  type Scheduling,
  schedulingOf,
  scriptBefore,
  scriptedChangeBefore,
} from '../../attribution/index.js';
import { BLAME } from '../../policy.js';

const PROMPTLY = BLAME.promptly;
const MOST_STEPS = 40;
const USER_INPUT = /^(click|key|pointer|mouse|touch|input|change|submit|scroll|wheel)/;

export const isFetch = ({ resourceType }: NetworkRequest): boolean =>
  resourceType === 'Fetch' || resourceType === 'XHR';
export const blocksParser = ({ renderBlocking, blockingStatus }: NetworkRequest): boolean =>
  renderBlocking || blockingStatus === 'in_body_parser_blocking';

/** The responses that code can be waiting for, by when the page took them. */
const awaitable = ({ trace }: Analysis) =>
  trace.page.requests
    .filter(
      (request) =>
        request.finished && (isFetch(request) || request.resourceType === 'Script' || blocksParser(request)),
    )
    .sort((a, b) => a.end - b.end);

/** The last such response that a thread took in a span of time. */
function responseIn(
  analysis: Analysis,
  thread: Thread,
  start: number,
  end: number,
  test: (request: NetworkRequest) => boolean,
) {
  const requests = analysis.memo(awaitable);
  for (
    let index = firstIndex(requests.length, (at) => requests[at].end > end) - 1;
    index >= 0 && requests[index].end >= start;
    index--
  ) {
    const request = requests[index];
    if (analysis.trace.events.thread(request.event) === thread && test(request)) return request;
  }
  return undefined;
}

/** The response that a task, up to some moment in it, is taken to follow from. */
const promptResponse = (analysis: Analysis, thread: Thread, task: SliceId, moment: Micros) =>
  responseIn(analysis, thread, thread.slices.start[task] - PROMPTLY, moment, () => true);

/** For a background image that no new stylesheet brought: when a script made the change that needs it. */
export function scriptedBackground(analysis: Analysis, request: NetworkRequest): Micros | undefined {
  const { events, page } = analysis.trace;
  if (request.initiator.fetchType !== 'css' || request.resourceType !== 'Image') return undefined;
  const sent = events.start[request.event];
  const followsStylesheet = page.requests.some(
    ({ resourceType, end }) => resourceType === 'Stylesheet' && end <= sent && end > sent - 10 * PROMPTLY,
  );
  return followsStylesheet ? undefined : scriptedChangeBefore(analysis, events.thread(request.event), sent);
}

/** What the events around a slice say about why it ran. */
function entryOf(
  { slices }: Thread,
  slice: SliceId,
): { isInput?: boolean; isScript?: boolean; url?: string } {
  for (let row: SliceId | typeof NONE = slice; row !== NONE; row = slices.parent[row]) {
    const { kind, name, detail, url } = slices.frames[slices.frame[row]];
    if (kind !== 'event') continue;
    if (name === 'EventDispatch' && USER_INPUT.test(detail)) return { isInput: true };
    if (name === 'EvaluateScript' || name === 'v8.evaluateModule' || name === 'ParseHTML')
      return { isScript: true, url };
  }
  return {};
}

type Awaited =
  | { readonly type: 'request'; readonly request: NetworkRequest }
  | { readonly type: 'timer'; readonly scheduling: Scheduling }
  /** Running the code that led there, or waiting for the thread to be free. */
  | { readonly type: 'thread'; readonly thread: Thread };

/** A stretch of the time before something happened, and what was awaited in it. */
export type Wait = TimeRange & Awaited;

/** Something that happened: a request was sent, or code ran. */
type Point = NetworkRequest | { readonly thread: Thread; readonly moment: Micros };

/** One step back from a point: what was awaited and since when, latest first, and the point before that. */
interface Step {
  readonly waits: readonly [Awaited, number][];
  readonly before?: Point;
}

const afterResponse = (request: NetworkRequest, thread: Thread): Step => ({
  waits: [
    [{ type: 'thread', thread }, request.lastByte],
    [{ type: 'request', request }, request.start],
  ],
  before: request,
});

function stepFromRequest(analysis: Analysis, request: NetworkRequest): Step {
  const { events } = analysis.trace;
  const { type, stack, request: initiator, fetchType } = request.initiator;
  const thread = events.thread(request.event);
  if (request.resourceType === 'Document') return { waits: [] };
  const changed = scriptedBackground(analysis, request);
  if (changed !== undefined)
    return { waits: [[{ type: 'thread', thread }, changed]], before: { thread, moment: changed } };
  const isFoundInText =
    stack.length === 0 && (type === 'parser' || fetchType === 'script' || fetchType === 'css');
  if (!initiator || !isFoundInText) return stepFromCode(analysis, thread, events.start[request.event]);
  // The parser finds things late when something else holds it up.
  const since = Math.max(initiator.end + PROMPTLY, request.start - 10 * PROMPTLY);
  return afterResponse(responseIn(analysis, thread, since, request.start, blocksParser) ?? initiator, thread);
}

function stepFromCode(analysis: Analysis, thread: Thread, moment: Micros): Step {
  const { slices } = thread;
  const slice = sliceAt(slices, moment);
  if (slice === undefined) return { waits: [] };
  const task = rootOf(slices, slice);
  const taskStart = slices.start[task];
  const onThread = { type: 'thread', thread } as const;
  const entry = entryOf(thread, slice);
  const scheduling = entry.isScript || entry.isInput ? undefined : schedulingOf(analysis, { thread, slice });
  if (scheduling?.at && scheduling.how !== 'interval') {
    const { at, delay = 0 } = scheduling;
    return {
      waits: [
        [onThread, Math.min(taskStart, at.time + delay)],
        [{ type: 'timer', scheduling }, at.time],
      ],
      before: { thread: at.thread, moment: at.time },
    };
  }
  if (scheduling || entry.isInput) return { waits: [[onThread, taskStart]] };

  const isScriptsOwn = (request: NetworkRequest) =>
    request.url === entry.url || blocksParser(request) || (!entry.url && request.resourceType === 'Script');
  const response = entry.isScript
    ? responseIn(analysis, thread, -Infinity, moment, isScriptsOwn)
    : promptResponse(analysis, thread, task, moment);
  if (response) return afterResponse(response, thread);
  // A framework's scheduler leaves no record, but runs its work right after the task that asked for it.
  const script = scriptBefore(thread, task);
  return {
    waits: [[onThread, taskStart]],
    before: script === undefined ? undefined : { thread, moment: slices.start[script] },
  };
}

/** Walks back from a point, through the timers, responses and tasks that led to it, to `floor` at most. Oldest first. */
export function waitsBefore(analysis: Analysis, from: Point, floor: Micros): Wait[] {
  const waits: Wait[] = [];
  let end = 'moment' in from ? from.moment : from.start;
  let point: Point | undefined = from;
  for (let steps = 0; point && end > floor && steps < MOST_STEPS; steps++) {
    const step: Step =
      'moment' in point
        ? stepFromCode(analysis, point.thread, point.moment)
        : stepFromRequest(analysis, point);
    for (const [awaited, since] of step.waits) {
      const start = micros(Math.max(since, floor));
      if (start >= end) continue;
      const [later] = waits;
      const continues =
        awaited.type === 'thread' && later?.type === 'thread' && later.thread === awaited.thread;
      if (continues) waits[0] = { ...later, start };
      else waits.unshift({ ...awaited, start, end });
      end = start;
    }
    point = step.before;
  }
  return waits;
}
