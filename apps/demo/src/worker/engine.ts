import { openSession } from '@tracebrief/assistant';
import type { ChatFocus } from '@tracebrief/assistant/chat';
import { readTrace, type SliceId, sliceKey } from '@tracebrief/trace';
import { proxy, transfer } from 'comlink';
import { addedFiles } from './added-files.js';
import { createConversation } from './conversation.js';
import { eventDetails, hotFunctions, insightDetails } from './details.js';
import { flameOf, frameName } from './flame.js';
import { contextOf, modelViewOf } from './model-view.js';
import { insightRows, overviewOf } from './overview.js';
import { fetchTrace, type Served, servedFiles } from './served.js';

const PROGRESS_STEP = 0.01;

export type Engine = Awaited<ReturnType<typeof openEngine>>;

/** Reads one trace and answers the page's questions about it. The trace never leaves the worker. */
export async function openEngine(source: File | Served, onProgress: (fraction: number) => void) {
  const isFile = source instanceof File;
  const { input, size } = isFile ? { input: source, size: source.size } : await fetchTrace(source);
  const served = !isFile && source.hasCode ? servedFiles(source) : undefined;
  let reported = 0;
  const trace = await readTrace(input, {
    size,
    onProgress(bytesRead) {
      const fraction = bytesRead / size;
      if (fraction < 1 && fraction - reported < PROGRESS_STEP) return;
      reported = fraction;
      onProgress(fraction);
    },
  });
  const added = addedFiles(trace, served);
  let session = await openSession(trace, { files: served });

  return proxy({
    ...createConversation(() => session),
    overview: () => overviewOf(session),
    insights: (navigation: number) => insightRows(session, trace.page.navigations[navigation]),
    event: (key: string) => eventDetails(session, key),
    insight: (name: string, navigation: number) => insightDetails(session, name, navigation),
    hotFunctions: (thread: number) => hotFunctions(session, trace.threads[thread]),
    modelView: (focus: ChatFocus) => modelViewOf(session, focus),
    contextTokens: (focus: ChatFocus) => contextOf(session, focus).tokens,
    sliceKey: (thread: number, slice: number) =>
      sliceKey({ thread: trace.threads[thread], slice: slice as SliceId }),
    frameNames: (thread: number, frames: readonly number[]) =>
      frames.map((frame) => frameName(session, trace.threads[thread].slices.frames[frame])),

    flame(thread: number) {
      const flame = flameOf(session, trace.threads[thread]);
      const buffers = [...Object.values(flame.rows), flame.frame].map(({ buffer }) => buffer);
      return transfer(flame, buffers);
    },

    /** Analyses the trace again with these maps and scripts. Resolves to the names of those that fit nothing. */
    async addCode(files: readonly File[]) {
      const unused = await added.add(files);
      if (unused.length < files.length) session = await openSession(trace, { files: added.lookup });
      return unused;
    },
  });
}
