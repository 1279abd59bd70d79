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
import { plain } from '../text/index.js';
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
  /** Set until a finished turn has told the model of the focus. */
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

    async *ask(question, { signal } = {}) {
      if (busy) throw new Error('The last question is still being answered.');
      busy = true;
      try {
        const focus = unsentFocus;
        const context = preamble();
        const text = session.redactor.text(question);
        const shown = [context, text];
        const events = runAgent({
          ...settings,
          system: SYSTEM_PROMPT,
          question: { text, context },
          history,
          tools,
          context: session,
          keep: () => [...lostLegends(brief), brief].join('\n'),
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
          if (unsentFocus === focus) unsentFocus = undefined;
          for (const part of shown) evidence.add(part);
          yield { ...event, claims: evidence.check(event.text) };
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
