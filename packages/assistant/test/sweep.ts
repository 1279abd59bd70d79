// Everything that can leave a session, for tests that look for secrets in it.
import { compareRuns } from '@tracebrief/analysis/compare';
import { diagnose, LookupError, type Session } from '@tracebrief/assistant';
import { costliestTasks, describeTask } from '@tracebrief/assistant/annotations';
import { comparisonJson, comparisonMarkdown, summarizeSession } from '@tracebrief/assistant/compare';
import { type ExportOptions, exportTrace } from '@tracebrief/assistant/export';
import { diagnosisHtml } from '@tracebrief/assistant/report';
import { sliceKey } from '@tracebrief/trace';
import { expect } from 'vitest';
import { call as callTool } from './shop.js';

export const exported = (session: Session, options?: ExportOptions) =>
  Buffer.concat([...exportTrace(session, options)]).toString();

/** Every tool over every key, URL, page of text and insight, and every focus. Slices go by `keyStep`. */
export async function everyReply(session: Session, keyStep = 1): Promise<string> {
  const { trace, code } = session.analysis;
  const replies = new Set([session.brief(), JSON.stringify(session.facts())]);
  const call = async (name: string, args: object, context = session) => {
    const text = await callTool(context, name, args);
    expect(text).not.toMatch(/^\w+ failed: /);
    replies.add(text);
    return text;
  };
  const focus = (selected: any) => {
    try {
      replies.add(session.brief(selected));
    } catch (error) {
      if (!(error instanceof LookupError)) throw error;
      replies.add(error.message);
    }
  };

  const { requests, interactions, layoutShifts, userTimings } = trace.page;
  const sliceKeys = trace.threads.flatMap((thread) =>
    Array.from({ length: thread.slices.count }, (_, slice: any) => sliceKey({ thread, slice })),
  );
  const pageKeys = [...requests, ...interactions, ...layoutShifts, ...userTimings].map(({ key }) => key);
  for (const key of [...pageKeys, ...sliceKeys.filter((_, index) => index % keyStep === 0)]) {
    for (const name of ['getEventByKey', 'getDetailedCallTree', 'getFunctionCode']) await call(name, { key });
    focus({ type: 'annotation', key });
    focus({ type: pageKeys.includes(key) ? 'request' : 'task', key });
  }
  for (const name of Object.keys(session.facts().navigations[0].insights)) {
    await call('getInsightDetails', { name });
    focus({ type: 'insight', name });
  }
  for (const { index } of trace.threads) await call('getMainThreadTrackSummary', { thread: `t${index}` });
  const wide = session.fork({ maxTokens: 50_000 });
  await call('getNetworkTrackSummary', {}, wide);
  await call('findEvents', { query: '' }, wide);

  const files = [...code.texts().filter(({ url }) => !url.includes('node_modules')), ...requests];
  for (const url of new Set(files.map((file) => file.url))) {
    for (let offset: string | undefined = '0'; offset; ) {
      const page = await call('getResourceContent', { url, offset: Number(offset) }, wide);
      offset = /^More at offset (\d+)/m.exec(page)?.[1];
    }
  }
  return [...replies].join('\n');
}

/** The diagnosis, its page, the labels, and a comparison with `base`. */
export function everyReport(session: Session, base: Session): string {
  const comparison = compareRuns([summarizeSession(base)], [summarizeSession(session)], { force: true });
  return JSON.stringify([
    diagnose(session),
    diagnosisHtml(session),
    costliestTasks(session, 20).map(({ ref }) => describeTask(session, ref)),
    comparisonJson(comparison),
    comparisonMarkdown(comparison),
  ]);
}
