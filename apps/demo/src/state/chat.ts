import type { ChatEvent } from '@tracebrief/assistant/chat';
import { proxy } from 'comlink';
import { createStore } from 'zustand';
import { messageOf } from '../ui/format.js';
import type { ModelSettings } from '../worker/conversation.js';
import type { RemoteEngine } from './start-engine.js';
import { openText, type Turn, withChecked, withEvent } from './turn.js';

interface ChatState {
  readonly turns: readonly Turn[];
  readonly draft: string;
}

export const isRunning = ({ turns }: ChatState): boolean => turns.at(-1)?.status === 'running';

/** The transcript. The conversation itself is in the worker. */
export function createChatState(
  engine: RemoteEngine,
  requireModel: () => Promise<ModelSettings | undefined>,
  showChat: () => void,
) {
  const store = createStore<ChatState>(() => ({ turns: [], draft: '' }));
  const { getState: get, setState: set } = store;

  function updateLast(change: (turn: Turn) => Turn) {
    const last = get().turns.at(-1);
    if (last) set({ turns: get().turns.with(-1, change(last)) });
  }

  async function settleStopped() {
    const text = openText(get().turns.at(-1) as Turn);
    const claims = await engine.check(text);
    updateLast((last) => ({ ...withChecked(last, { text, claims }), status: 'stopped' }));
  }

  return {
    store,
    setDraft: (draft: string) => set({ draft }),
    stop: () => engine.stop(),

    async ask({ question, focus, about }: Pick<Turn, 'question' | 'focus' | 'about'>) {
      const model = await requireModel();
      if (!model || isRunning(get())) return;
      showChat();
      const { turns, draft } = get();
      const turn: Turn = { question, focus, about, status: 'running', parts: [], settled: 0 };
      set({ turns: [...turns, turn], draft: draft.trim() === question ? '' : draft });
      try {
        const onEvent = (event: ChatEvent) => updateLast((last) => withEvent(last, event));
        await engine.ask(question, focus, model, proxy(onEvent));
        if (isRunning(get())) await settleStopped();
      } catch (error) {
        updateLast((last) => ({ ...last, status: 'failed', error: messageOf(error) }));
      }
    },

    /** The model starts anew, while the transcript stays. */
    restart(reason: string) {
      engine.forget();
      updateLast((last) => ({ ...last, forgotten: reason }));
    },

    clear() {
      engine.forget();
      set({ turns: [] });
    },
  };
}
