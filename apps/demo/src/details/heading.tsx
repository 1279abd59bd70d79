import { ms } from '@tracebrief/assistant/internal';
import { Sparkles, Tag, X } from 'lucide-react';
import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { QUESTIONS } from '../chat/questions.js';
import { isRunning } from '../state/chat.js';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { focusTitle, type WorkspaceState } from '../state/workspace.js';
import { INSIGHT_STATES } from '../summary/insights.js';
import { duration } from '../ui/format.js';
import { IconButton } from '../ui/icon-button.js';
import type { Details } from '../worker/details.js';
import { LabelEditor } from './label-editor.js';

/** Two times that differ by less than this share do not seem to disagree. */
const ALIKE = 0.05;

function AskButton({ details: { focus } }: { details: Details }) {
  const { chat } = useWorkspace();
  const about = useWorkspaceState(focusTitle);
  const [question] = QUESTIONS[focus.type];
  return (
    <button
      type="button"
      className="button"
      title={question}
      disabled={useStore(chat.store, isRunning)}
      onClick={() => chat.ask({ question, focus, about })}
    >
      <Sparkles /> Ask about this
    </button>
  );
}

/** Every moment is on the timeline's clock, which counts from the start of the recording. */
function factsOf(details: Details, { evidence, overview }: WorkspaceState): (string | undefined)[] {
  if (details.type === 'insight') {
    const { name } = overview.navigations[details.navigation];
    return [INSIGHT_STATES[details.state].label, details.savings, `page ${name}`];
  }
  const { start, end } = details.span;
  const when = end > start ? `${duration(end - start)} at ${ms(start)}` : `At ${ms(start)}`;
  if (details.type === 'event') return [when];
  const charged = evidence?.charged?.key === details.key ? evidence.charged.time : 0;
  // A finding adds up many calls, or takes a part of one, and only one whole call can be selected.
  return charged > 0 && Math.abs(charged - (end - start)) > charged * ALIKE
    ? [`${ms(charged)} in this finding`, `this call ${when}`, details.place]
    : [when, `${duration(details.self)} self`, details.place];
}

export function Heading({ details }: { details: Details }) {
  const { labels, clearSelection } = useWorkspace();
  const label = useStore(labels.store, (state) => state.labels.find(({ key }) => key === details.key)?.text);
  const facts = useWorkspaceState((state) => factsOf(details, state).filter(Boolean).join(' · '));
  const [editedKey, edit] = useState<string>();
  const labelButton = useRef<HTMLButtonElement>(null);
  return (
    <>
      <header className="details-head">
        <div aria-live="polite">
          <h2 title={details.title}>
            {details.title} {label && <span className="details-label">{label}</span>}
          </h2>
          <p className="muted">{facts}</p>
        </div>
        {details.type === 'slice' && (
          <button ref={labelButton} type="button" className="button" onClick={() => edit(details.key)}>
            <Tag /> {label ? 'Edit label' : 'Label'}
          </button>
        )}
        {details.focus.type !== 'trace' && <AskButton details={details} />}
        <IconButton label="Clear the selection" icon={X} onClick={clearSelection} />
      </header>
      {details.type === 'slice' && editedKey === details.key && (
        <LabelEditor
          slice={details}
          label={label}
          onDone={() => {
            edit(undefined);
            labelButton.current?.focus();
          }}
        />
      )}
    </>
  );
}
