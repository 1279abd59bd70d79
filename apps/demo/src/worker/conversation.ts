import type { Model } from '@tracebrief/agent';
import { gemini } from '@tracebrief/agent/gemini';
import { openai } from '@tracebrief/agent/openai';
import type { Session } from '@tracebrief/assistant';
import { type Chat, type ChatEvent, type ChatFocus, createChat, labelTask } from '@tracebrief/assistant/chat';

export interface ModelSettings {
  readonly provider: 'gemini' | 'openai';
  readonly model: string;
  /** Empty for Gemini's own. */
  readonly baseUrl: string;
  readonly apiKey: string;
}

const modelOf = ({ provider, ...options }: ModelSettings): Model =>
  provider === 'gemini' ? gemini(options) : openai(options);

/** The chat about one trace. It lasts until `forget`, whichever model or key each question goes to. */
export function createConversation(currentSession: () => Session) {
  let chat: Chat | undefined;
  let lastFocus: string | undefined;
  let running: AbortController | undefined;
  /** A model learns what its server lacks, so it is kept while its settings are. */
  let last: { settings: string; model: Model } | undefined;

  function modelFor(settings: ModelSettings): Model {
    const json = JSON.stringify(settings);
    if (last?.settings !== json) last = { settings: json, model: modelOf(settings) };
    return last.model;
  }

  return {
    /** Resolves when the answer is complete or was stopped. */
    async ask(
      question: string,
      focus: ChatFocus,
      settings: ModelSettings,
      onEvent: (event: ChatEvent) => unknown,
    ) {
      running = new AbortController();
      const { signal } = running;
      const model = modelFor(settings);
      if (!chat) chat = createChat(currentSession().fork(), { model, focus });
      else if (lastFocus !== JSON.stringify(focus)) chat.setFocus(focus);
      chat.setModel(model);
      lastFocus = JSON.stringify(focus);
      try {
        // Events travel on a channel of their own: awaiting each keeps them ahead of this call's result.
        for await (const event of chat.ask(question, { signal })) {
          await onEvent(event.type === 'done' ? { ...event, messages: [] } : event);
        }
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    },

    check: (text: string) => chat?.check(text),

    stop: () => running?.abort(),

    forget() {
      running?.abort();
      chat = undefined;
    },

    label: (key: string, settings: ModelSettings) =>
      labelTask(currentSession(), key, { model: modelFor(settings) }),
  };
}
