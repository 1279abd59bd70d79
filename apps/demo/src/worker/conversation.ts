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

/** The chat about one trace. It lasts until `forget`, and keeps the model that it began with. */
export function createConversation(currentSession: () => Session) {
  let chat: Chat | undefined;
  let lastFocus: string | undefined;
  let running: AbortController | undefined;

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
      if (!chat) chat = createChat(currentSession().fork(), { model: modelOf(settings), focus });
      else if (lastFocus !== JSON.stringify(focus)) chat.setFocus(focus);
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

    stop: () => running?.abort(),

    forget() {
      running?.abort();
      chat = undefined;
    },

    label: (key: string, settings: ModelSettings) =>
      labelTask(currentSession(), key, { model: modelOf(settings) }),
  };
}
