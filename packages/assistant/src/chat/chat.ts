import {
  type AgentEvent,
  type DoneEvent,
  type Limits,
  type Message,
  type Model,
  messageText,
  runAgent,
  type Tool,
  toolError,
} from '@tracebrief/agent';
import { traceTools } from '../tools/index.js';
import type { Focus, Session } from '../types.js';
import { type Claim, createEvidence } from './claims.js';
import { SYSTEM_PROMPT } from './prompt.js';

/** An annotation is no conversation: see `labelTask`. */
export type ChatFocus = Exclude<Focus, { type: 'annotation' }>;

export interface ChatOptions extends Limits {
  readonly model: Model;
  /** The default is the whole trace. */
  readonly focus?: ChatFocus;
  /** Your own tools, beside the built-in ones. Their replies are redacted too. */
  readonly tools?: readonly Tool<Session>[];
}

/** The last event of a turn. */
export interface Answer extends DoneEvent {
  /** Each key and figure in the text, checked against what the model was shown. */
  readonly claims: readonly Claim[];
}

export type ChatEvent = Exclude<AgentEvent, DoneEvent> | Answer;

export interface Chat {
  /** Takes effect with the next question. Throws a `LookupError` if it names nothing in the trace. */
  setFocus(focus: ChatFocus): void;
  /** One turn. If it fails or is aborted it throws, and the chat goes on as if it had not been asked. */
  ask(question: string, options?: { signal?: AbortSignal }): AsyncGenerator<ChatEvent, void>;
}

export function createChat(session: Session, options: ChatOptions): Chat {
  const { focus: firstFocus = { type: 'trace' }, tools: ownTools = [], ...settings } = options;
  const tools = [...traceTools, ...ownTools.map(redacted)];
  const evidence = createEvidence();
  let history: readonly Message[] = [];
  let brief = session.brief(firstFocus);
  let focusChange = '';
  let busy = false;

  /**
   * The legends and the parts of the opening context that these messages lack. A session sends a legend
   * once, but a failed turn or a compaction loses it.
   */
  function missingFrom(messages: readonly Message[]): string[] {
    const sent = messages.map(messageText).join('\n');
    const legends = [...session.legends].filter((legend) => !brief.includes(legend));
    return [...legends, ...brief.split('\n\n')].filter((part) => !sent.includes(part));
  }

  return {
    setFocus(focus) {
      brief = session.brief(focus);
      focusChange = session.redactor.text(`The user now looks at ${describe(focus)}.`);
    },

    async *ask(question, { signal } = {}) {
      if (busy) throw new Error('The last question is still being answered.');
      busy = true;
      try {
        const announced = focusChange;
        const context = [history.length > 0 ? announced : '', ...missingFrom(history)]
          .filter(Boolean)
          .join('\n\n');
        const text = session.redactor.text(question);
        const shown = [context, text];
        const events = runAgent({
          ...settings,
          system: SYSTEM_PROMPT,
          question: { text, context },
          history,
          tools,
          context: session,
          keep: () => missingFrom([]).join('\n\n'),
          countTokens: session.countTokens,
          signal,
        });
        for await (const event of events) {
          if (event.type === 'tool-result' && !event.result.isError && !event.repeated)
            shown.push(event.result.text);
          if (event.type !== 'done') {
            yield event;
            continue;
          }
          history = event.messages;
          if (focusChange === announced) focusChange = '';
          for (const part of shown) evidence.add(part);
          yield { ...event, claims: evidence.check(event.text) };
        }
      } finally {
        busy = false;
      }
    },
  };
}

function describe(focus: ChatFocus): string {
  if (focus.type === 'trace') return 'the whole trace';
  return `${focus.type} ${focus.type === 'insight' ? focus.name : focus.key}`;
}

function redacted(tool: Tool<Session>): Tool<Session> {
  return {
    ...tool,
    async run(args, session, signal) {
      const { text } = session.redactor;
      try {
        const result = await tool.run(args, session, signal);
        return typeof result === 'string' ? text(result) : { ...result, text: text(result.text) };
      } catch (error) {
        return toolError(text(`${tool.name} failed: ${error instanceof Error ? error.message : error}`));
      }
    },
  };
}
