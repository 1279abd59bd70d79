import { Settings2, Sparkles, SquarePen } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { isRunning } from '../state/chat.js';
import { useApp, useFocus, useWorkspace, useWorkspaceState } from '../state/context.js';
import { focusTitle } from '../state/workspace.js';
import { IconButton } from '../ui/icon-button.js';
import { Composer } from './composer.js';
import { QUESTIONS } from './questions.js';
import { TurnView } from './turn.js';
import './chat.css';

/** Pixels from the end within which the transcript keeps following an answer. */
const NEAR_END = 40;

function Welcome({ hasModel }: { hasModel: boolean }) {
  const { chat } = useWorkspace();
  const focus = useFocus();
  const about = useWorkspaceState(focusTitle);
  return (
    <div className="welcome">
      <span className="welcome-icon">
        <Sparkles />
      </span>
      <h3>Ask about {focus.type === 'trace' ? 'the trace' : `this ${focus.type}`}</h3>
      <p className="muted">
        The model gets a short brief on what you select, and looks up the rest.
        {!hasModel && ' Bring a Gemini key, or any OpenAI-compatible server such as Ollama.'}
      </p>
      {QUESTIONS[focus.type].map((question) => (
        <button
          key={question}
          type="button"
          className="suggestion"
          onClick={() => chat.ask({ question, focus, about })}
        >
          {question}
        </button>
      ))}
    </div>
  );
}

function Transcript() {
  const turns = useStore(useWorkspace().chat.store, (state) => state.turns);
  const log = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current || turns.at(-1)?.parts.length === 0)
      log.current?.scrollTo(0, log.current.scrollHeight);
  }, [turns]);
  return (
    <div
      ref={log}
      className="transcript"
      role="log"
      aria-label="Conversation"
      aria-busy={turns.at(-1)?.status === 'running'}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
      }}
    >
      {turns.map((turn, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: turns are only appended
        <TurnView key={at} turn={turn} isLast={at === turns.length - 1} />
      ))}
    </div>
  );
}

export function Chat() {
  const { store, chooseModel, confirm } = useApp();
  const { chat } = useWorkspace();
  const model = useStore(store, (state) => state.model?.model);
  const isEmpty = useStore(chat.store, (state) => state.turns.length === 0);
  const isBusy = useStore(chat.store, isRunning);
  const startAnew = () =>
    confirm({
      title: 'Start a new chat?',
      text: 'This one will be lost.',
      action: 'Start anew',
      proceed: chat.clear,
    });
  return (
    <aside className="chat" aria-label="Chat">
      <header className="chat-head">
        <h2>Ask</h2>
        <button
          type="button"
          className="button quiet"
          title="Model settings"
          onClick={() => chooseModel(true)}
        >
          <Settings2 /> <span>{model ?? 'Choose a model'}</span>
        </button>
        {!isEmpty && <IconButton label="New chat" icon={SquarePen} disabled={isBusy} onClick={startAnew} />}
      </header>
      {isEmpty ? <Welcome hasModel={model !== undefined} /> : <Transcript />}
      <Composer />
    </aside>
  );
}
