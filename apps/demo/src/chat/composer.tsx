import { ArrowUp, Square, X } from 'lucide-react';
import { useStore } from 'zustand';
import { isRunning } from '../state/chat.js';
import { useEngine, useFocus, useWorkspace, useWorkspaceState } from '../state/context.js';
import { focusTitle } from '../state/workspace.js';
import { count } from '../ui/format.js';
import { IconButton } from '../ui/icon-button.js';
import { FocusChip } from './focus-chip.js';

export function Composer() {
  const { chat, clearSelection, setTab } = useWorkspace();
  const draft = useStore(chat.store, (state) => state.draft);
  const isBusy = useStore(chat.store, isRunning);
  const focus = useFocus();
  const about = useWorkspaceState(focusTitle);
  const { data: tokens } = useEngine((engine) => engine.contextTokens(focus), [focus]);
  const question = draft.trim();
  const send = () => question && chat.ask({ question, focus, about });

  return (
    <div className="composer">
      <FocusChip focus={focus} title={about}>
        {focus.type !== 'trace' && (
          <IconButton label="Ask about the whole trace" icon={X} onClick={clearSelection} />
        )}
      </FocusChip>
      <textarea
        aria-label="Question"
        placeholder="Ask a question…"
        rows={2}
        value={draft}
        onChange={({ target }) => chat.setDraft(target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Escape' && isBusy) chat.stop();
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          send();
        }}
      />
      <div className="composer-foot">
        {tokens !== undefined && (
          <button
            type="button"
            className="link"
            title="Show what the model sees"
            onClick={() => setTab('model')}
          >
            Context ≈ {count(tokens)} tokens
          </button>
        )}
        {isBusy ? (
          <IconButton
            className="button icon"
            label="Stop"
            icon={Square}
            // It takes the place of Send, so the second click of a double click lands on it.
            onClick={({ detail }) => detail < 2 && chat.stop()}
          />
        ) : (
          <IconButton
            className="button primary icon"
            label="Send"
            icon={ArrowUp}
            disabled={!question}
            onClick={send}
          />
        )}
      </div>
    </div>
  );
}
