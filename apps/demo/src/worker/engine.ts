import { openSession } from '@tracebrief/assistant';
import type { ChatFocus } from '@tracebrief/assistant/chat';
import { readTrace, type SliceId, sliceKey } from '@tracebrief/trace';
import { proxy, transfer } from 'comlink';
import { createConversation } from './conversation.js';
import { eventDetails, hotFunctions, insightDetails } from './details.js';
import { flameOf, frameName } from './flame.js';
import { contextOf, modelViewOf } from './model-view.js';
import { insightRows, overviewOf } from './overview.js';
import { droppedMaps } from './source-maps.js';

const PROGRESS_STEP = 0.01;

export type Engine = Awaited<ReturnType<typeof openEngine>>;

/** Reads one trace and answers the page's questions about it. The trace never leaves the worker. */
export async function openEngine(file: File, onProgress: (fraction: number) => void) {
  let reported = 0;
  const trace = await readTrace(file, {
    onProgress(bytesRead) {
      const fraction = bytesRead / file.size;
      if (fraction < 1 && fraction - reported < PROGRESS_STEP) return;
      reported = fraction;
      onProgress(fraction);
    },
  });
  const maps = droppedMaps();
  let session = await openSession(trace);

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

    /** Analyses the trace again with these maps too. Resolves to the names of those that fit no script. */
    async addSourceMaps(files: readonly File[]) {
      await maps.add(files);
      session = await openSession(trace, { files: maps });
      const { frames } = trace.threads[0]?.slices ?? {};
      const scripts = new Set([...trace.sources.scripts, ...(frames ?? [])].map(({ url }) => url));
      for (const url of scripts) session.analysis.code.bundle(url);
      return files.map(({ name }) => name).filter((name) => !maps.wasUsed(name));
    },
  });
}
