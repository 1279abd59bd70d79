import type { Session } from '@tracebrief/assistant';
import { SYSTEM_PROMPT } from '@tracebrief/assistant/chat';
import { call, keysIn, tools } from './subject.js';

const KEYS = 4;
const RESOURCES = 3;

/** A reply of every focus and tool. Each opens a new conversation, so it carries its legends. */
export async function sweep(session: Session): Promise<string[]> {
  const ask = (name: string, args?: object) => call(session.fork(), name, args);
  const { page, sources } = session.analysis.trace;
  const replies = [
    session.fork().brief(),
    await ask('getMainThreadTrackSummary'),
    await ask('getNetworkTrackSummary'),
    await ask('findEvents', { query: '' }),
  ];
  for (const key of new Set(replies.flatMap((reply) => keysIn(reply).slice(0, KEYS)))) {
    for (const name of ['getEventByKey', 'getDetailedCallTree', 'getFunctionCode'])
      replies.push(await ask(name, { key }));
    if (key.includes('e'))
      replies.push(
        session.fork().brief({ type: 'task', key }),
        session.fork().brief({ type: 'annotation', key }),
      );
  }
  for (const [name, state] of Object.entries(session.facts().navigations.at(-1)?.insights ?? {})) {
    if (state !== 'pass')
      replies.push(await ask('getInsightDetails', { name, navigation: page.navigations.length - 1 }));
  }
  for (const { url } of [...sources.resources.slice(0, RESOURCES), ...sources.scripts.slice(0, RESOURCES)]) {
    replies.push(await ask('getResourceContent', { url }));
  }
  return replies;
}

/** What every request carries. */
export const PREAMBLE = `${SYSTEM_PROMPT}\n${JSON.stringify(tools.declarations)}`;

/**
 * The text of a diagnosis that makes two calls: the first event that the opening context cites, then the
 * code of the first call that either cites or, with none, the main thread.
 */
export async function diagnosis(session: Session): Promise<string> {
  const chat = session.fork();
  const opening = chat.brief();
  const event = await call(chat, 'getEventByKey', { key: keysIn(opening)[0] ?? 'e0' });
  const key = keysIn(opening + event).find((each) => each.includes('e'));
  const detail = key
    ? await call(chat, 'getFunctionCode', { key })
    : await call(chat, 'getMainThreadTrackSummary');
  return [PREAMBLE, opening, event, detail].join('\n');
}
