import { createRegistry } from '@tracebrief/agent';
import { bottomUp } from '@tracebrief/analysis';
import { functionSource, LookupError, type Session, shortText, shortUrl } from '@tracebrief/assistant';
import type { ChatFocus } from '@tracebrief/assistant/chat';
import { traceTools } from '@tracebrief/assistant/tools';
import {
  findByKey,
  frameOf,
  type Keyed,
  type NetworkRequest,
  type SliceRef,
  sliceKey,
  sliceRange,
  type Thread,
} from '@tracebrief/trace';
import { frameName, workOf } from './flame.js';
import { insightTitle, spanOf } from './overview.js';

const HOT_FUNCTIONS = 12;

export type SliceDetails = ReturnType<typeof sliceDetails>;
export type RequestDetails = Awaited<ReturnType<typeof requestDetails>>;
export type Details = Awaited<ReturnType<typeof eventDetails | typeof insightDetails>>;

/** A tool's reply, in a conversation of its own so that the chat's legends stay unsent. */
const report = async (session: Session, tool: string, args: object) =>
  (await createRegistry(traceTools).call(tool, args, session.fork())).text;

function sliceDetails(session: Session, ref: SliceRef) {
  const { thread, slice } = ref;
  const key = sliceKey(ref);
  const { name, place } = frameName(session, frameOf(ref));
  return {
    type: 'slice' as const,
    focus: { type: 'task', key } as ChatFocus,
    key,
    title: name,
    place,
    span: sliceRange(thread.slices, slice),
    thread: thread.index,
    slice,
    /** Set for a function, whose other calls the flame chart points out. */
    frame: frameOf(ref).kind === 'function' ? thread.slices.frame[slice] : undefined,
    depth: thread.slices.depth[slice],
    self: thread.slices.self[slice],
    source: functionSource(session, ref),
  };
}

async function requestDetails(session: Session, request: NetworkRequest) {
  const { key, url, phases } = request;
  return {
    type: 'request' as const,
    focus: { type: 'request', key } as ChatFocus,
    key,
    title: shortUrl(session, url),
    span: spanOf(request),
    phases,
    report: await report(session, 'getEventByKey', { key }),
  };
}

/** A question about an interaction, a shift or a timing is about what ran then, if anything did. */
function focusDuring(session: Session, key: string): ChatFocus {
  try {
    session.fork().brief({ type: 'annotation', key });
    return { type: 'task', key };
  } catch (error) {
    if (error instanceof LookupError) return { type: 'trace' };
    throw error;
  }
}

function headingOf(session: Session, found: Exclude<Keyed, { type: 'slice' | 'request' }>) {
  if (found.type === 'layoutShift') {
    const { time } = found.layoutShift;
    return { title: 'Layout shift', span: { start: time, end: time } };
  }
  return found.type === 'interaction'
    ? { title: `${shortText(session, found.interaction.type)} interaction`, span: spanOf(found.interaction) }
    : { title: shortText(session, found.userTiming.name), span: spanOf(found.userTiming) };
}

export async function eventDetails(session: Session, key: string) {
  const found = findByKey(session.analysis.trace, key);
  if (!found) throw new LookupError(`No event in this trace has the key ${key}.`);
  if (found.type === 'slice') return sliceDetails(session, found);
  if (found.type === 'request') return requestDetails(session, found.request);
  return {
    type: 'event' as const,
    focus: focusDuring(session, key),
    key,
    ...headingOf(session, found),
    report: await report(session, 'getEventByKey', { key }),
  };
}

export const insightDetails = async (session: Session, name: string, navigation: number) => ({
  type: 'insight' as const,
  focus: { type: 'insight', name } as ChatFocus,
  key: name,
  title: insightTitle(name),
  report: await report(session, 'getInsightDetails', { name, navigation }),
});

/** Where a thread's time went over the whole recording. */
export const hotFunctions = (session: Session, thread: Thread) =>
  bottomUp(thread, session.analysis.trace.bounds)
    .slice(0, HOT_FUNCTIONS)
    .map(({ frame, self, total, longest }) => ({
      ...frameName(session, frame),
      work: workOf(session, frame),
      key: sliceKey(longest),
      self,
      total,
    }));
