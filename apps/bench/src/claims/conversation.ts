import type { Model, ToolCall } from '@tracebrief/agent';
import type { Session } from '@tracebrief/assistant';
import { type Chat, createChat } from '@tracebrief/assistant/chat';
import { keysIn } from '../tokens/subject.js';

export interface Conversation {
  readonly chat: Chat;
  /** The opening context, then each tool's reply. */
  readonly shown: readonly string[];
}

/** What a model asks for after the opening context: nothing, one finding's details, or a look at everything. */
export function plans(session: Session): Record<string, ToolCall[]> {
  const keys = keysIn(session.fork().brief());
  const key = keys.find((each) => each.includes('e'));
  const insights = Object.entries(session.facts().navigations.at(-1)?.insights ?? {});
  const name = insights.find(([, state]) => state === 'fail')?.[0];
  const details = [
    { name: 'getEventByKey', args: { key: keys[0] } },
    key ? { name: 'getFunctionCode', args: { key } } : { name: 'getNetworkTrackSummary', args: {} },
  ];
  const overview = [
    { name: 'getMainThreadTrackSummary', args: {} },
    key ? { name: 'getNetworkTrackSummary', args: {} } : { name: 'findEvents', args: { query: '' } },
    { name: 'getInsightDetails', args: { name } },
  ];
  return { 'no call': [], '2 calls': details, '5 calls': [...details, ...overview] };
}

/** A real chat in which these calls have been made. */
export async function converse(session: Session, calls: readonly ToolCall[]): Promise<Conversation> {
  const model: Model = {
    id: 'planned',
    stream: ({ messages }) => ({
      next: async () => ({
        done: true,
        value: { role: 'model', text: '.', calls: messages.length === 1 ? calls : [] },
      }),
    }),
  };
  const chat = createChat(session.fork(), { model });
  const shown = [session.fork().brief()];
  for await (const event of chat.ask('Why is this slow?')) {
    if (event.type === 'tool-result' && !event.result.isError) shown.push(event.result.text);
  }
  return { chat, shown };
}
