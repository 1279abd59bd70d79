import { type FindingReport, openSession } from '@tracebrief/assistant';
import type { ChatFocus } from '@tracebrief/assistant/chat';
import { readTrace, type SliceId, sliceKey } from '@tracebrief/trace';
import { proxy, transfer } from 'comlink';
import type { Span } from '../timeline/rows.js';
import { addedFiles } from './added-files.js';
import { createConversation } from './conversation.js';
import { costsIn, type Grouping } from './costs.js';
import { causeDetails, eventDetails } from './details.js';
import { createDownloads } from './downloads.js';
import { filmstripOf } from './filmstrip.js';
import { flameOf, frameName } from './flame.js';
import { insightDetails, insightRows } from './insights.js';
import { heldLabels } from './labels.js';
import { contextOf, modelViewOf } from './model-view.js';
import { overviewOf } from './overview.js';
import { searchTrace } from './search.js';
import { fetchTrace, type Served, servedFiles } from './served.js';
import { timingsOn } from './timings.js';
import { warmUp } from './warm-up.js';

const PROGRESS_STEP = 0.01;
/** A screen has more room than a model's reply. */
const SCREEN_TOKENS = 4000;

export type Engine = Awaited<ReturnType<typeof openEngine>>;

async function read(source: File | Served, onProgress: (fraction: number) => void) {
  const { input, size } =
    source instanceof File ? { input: source, size: source.size } : await fetchTrace(source);
  let reported = 0;
  return readTrace(input, {
    size,
    screenshots: true,
    onProgress(bytesRead) {
      const fraction = bytesRead / size;
      if (fraction < 1 && fraction - reported < PROGRESS_STEP) return;
      reported = fraction;
      onProgress(fraction);
    },
  });
}

/** Reads one trace and answers the page's questions about it. The trace never leaves the worker. */
export async function openEngine(source: File | Served, onProgress: (fraction: number) => void) {
  const trace = await read(source, onProgress);
  const { threads, page } = trace;
  const added = addedFiles(
    trace,
    source instanceof File || !source.hasCode ? undefined : servedFiles(source),
  );
  const filmstrip = filmstripOf(trace);
  const analyse = () => openSession(trace, { files: added.lookup });
  /** For a model, and for all else that leaves the page. */
  let redacted = await analyse();
  /** For the user's own screen. */
  const own = () => redacted.fork({ redact: false, maxTokens: SCREEN_TOKENS });

  return proxy({
    ...createConversation(() => redacted),
    ...createDownloads(() => redacted),
    modelView: (focus: ChatFocus) => modelViewOf(redacted, focus),
    contextTokens: (focus: ChatFocus) => contextOf(redacted, focus).tokens,

    overview: () => overviewOf(own(), filmstrip.times),
    heldLabels: () => heldLabels(trace),
    screenshots: (indexes: readonly number[]) => new Map(indexes.map((at) => [at, filmstrip.image(at)])),
    timings: (track: string) => timingsOn(own(), track),
    insights: (navigation: number) => insightRows(own(), page.navigations[navigation]),
    insight: (name: string, navigation: number) => insightDetails(own(), name, page.navigations[navigation]),
    event: (key: string) => eventDetails(own(), key),
    cause: (key: string, finding: FindingReport) => causeDetails(own(), key, finding),
    slice: (thread: number, slice: number) =>
      eventDetails(own(), sliceKey({ thread: threads[thread], slice: slice as SliceId })),
    search: (query: string) => searchTrace(own(), query),
    costs: (thread: number, span: Span, by: Grouping) => costsIn(own(), threads[thread], span, by),

    warmUp: () => warmUp(own()),

    frameNames(thread: number, frames: readonly number[]) {
      const session = own();
      return frames.map((frame) => frameName(session, threads[thread].slices.frames[frame]));
    },

    flame(thread: number) {
      const flame = flameOf(own(), threads[thread]);
      const buffers = [...Object.values(flame.rows), flame.frame].map(({ buffer }) => buffer);
      return transfer(flame, buffers);
    },

    /** Analyses the trace again with those of these maps and scripts that fit it. */
    async addCode(files: readonly File[]) {
      const result = await added.add(files);
      if (result.count > 0) redacted = await analyse();
      return result;
    },
  });
}
