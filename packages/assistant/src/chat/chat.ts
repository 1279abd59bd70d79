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
  type UsageEvent,
} from '@tracebrief/agent';
import { plain } from '../text/index.js';
import { traceTools } from '../tools/index.js';
import type { Focus, Session } from '../types.js';
import { type Claim, createEvidence } from './claims/index.js';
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

interface Checked {
  /** Each key and figure in `text`, looked up in what the model had been shown of the trace. */
  readonly claims: readonly Claim[];
}

/** The last event of a turn. */
export interface Answer extends DoneEvent, Checked {}

/** Each model call ends in a `usage` event, so those hold the claims of the text before a tool call too. */
export type ChatEvent = Exclude<AgentEvent, DoneEvent | UsageEvent> | (UsageEvent & Checked) | Answer;

export interface Chat {
  /** Takes effect with the next question. Throws a `LookupError` if it names nothing in the trace. */
  setFocus(focus: ChatFocus): void;
  /** The next question goes to this model, with the conversation so far. */
  setModel(model: Model): void;
  /** The claims of any text, such as an answer that was stopped. */
  check(text: string): Claim[];
  /**
   * One turn. If it fails it throws, and the chat goes on as if it had not been asked. If it is aborted it throws
   * too, but the question and the work so far stay in the conversation.
   */
  ask(question: string, options?: { signal?: AbortSignal }): AsyncGenerator<ChatEvent, void>;
}

export function createChat(session: Session, options: ChatOptions): Chat {
  const { focus: firstFocus = { type: 'trace' }, tools: ownTools = [], ...settings } = options;
  const tools = [...traceTools, ...ownTools.map(redacted)];
  const evidence = createEvidence();
  let { model } = options;
  let history: readonly Message[] = [];
  let brief = session.brief(firstFocus);
  /** Set until a turn in the history has told the model of the focus. */
  let unsentFocus: ChatFocus | undefined = firstFocus;
  let busy = false;

  /** A session sends each legend once, but a failed turn or a compaction loses it. */
  const lostLegends = (sent: string) => [...session.legends].filter((legend) => !sent.includes(legend));

  /** What goes ahead of the next question. */
  function preamble(): string {
    const sent = history.map(messageText).join('\n');
    let opening = unsentFocus ? withoutSentStart(brief, sent) : '';
    if (unsentFocus && sent) opening = `The user now looks at ${describe(session, unsentFocus)}.\n${opening}`;
    return [...lostLegends(sent + opening), opening].join('\n').trim();
  }

  return {
    setFocus(focus) {
      brief = session.brief(focus);
      unsentFocus = focus;
    },

    setModel(next) {
      model = next;
    },

    check: evidence.check,

    async *ask(question, { signal } = {}) {
      if (busy) throw new Error('The last question is still being answered.');
      busy = true;
      try {
        const focus = unsentFocus;
        const context = preamble();
        const text = session.redactor.text(question);
        const remember = (messages: readonly Message[]) => {
          history = messages;
          if (unsentFocus === focus) unsentFocus = undefined;
        };
        if (focus) evidence.add(brief);
        const events = runAgent({
          ...settings,
          model,
          system: SYSTEM_PROMPT,
          question: { text, context },
          history,
          tools,
          context: session,
          keep: () => [...lostLegends(brief), brief].join('\n'),
          countTokens: session.countTokens,
          signal,
          onStop: remember,
        });
        for await (const event of events) {
          if (event.type === 'tool-result' && !event.result.isError && !event.repeated)
            evidence.add(event.result.text, event.call);
          if (event.type === 'done') remember(event.messages);
          yield event.type === 'usage' || event.type === 'done'
            ? { ...event, claims: evidence.check(event.text) }
            : event;
        }
      } finally {
        busy = false;
      }
    },
  };
}

function describe(session: Session, focus: ChatFocus): string {
  if (focus.type === 'trace') return 'the whole trace';
  return `the ${focus.type} ${plain(session, focus.type === 'insight' ? focus.name : focus.key)}`;
}

/** Every focus opens with the same summary, which need not be paid for twice. */
function withoutSentStart(text: string, sent: string): string {
  const lines = text.split('\n');
  const firstNew = lines.findIndex((_, index) => !sent.includes(`${lines.slice(0, index + 1).join('\n')}\n`));
  return firstNew < 0 ? '' : lines.slice(firstNew).join('\n');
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
