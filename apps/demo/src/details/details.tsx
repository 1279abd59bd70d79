import { ms } from '@tracebrief/assistant';
import { Sparkles, Tag } from 'lucide-react';
import { useStore } from 'zustand';
import { QUESTIONS } from '../chat/questions.js';
import { isRunning } from '../state/chat.js';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { CitedText } from '../ui/citations.js';
import { duration } from '../ui/format.js';
import { Spinner } from '../ui/pending.js';
import { Phases } from '../ui/phases.js';
import { SCROLLABLE } from '../ui/scrollable.js';
import type { Details, RequestDetails, SliceDetails } from '../worker/details.js';
import { HotFunctions } from './hot-functions.js';
import { Source } from './source.js';
import './details.css';

const REQUEST_PHASES: Record<keyof RequestDetails['phases'], string> = {
  redirects: 'redirects',
  queueing: 'queueing',
  connecting: 'connecting',
  waiting: 'server',
  download: 'download',
  mainThread: 'waiting for the main thread',
};

function LabelButton({ slice }: { slice: SliceDetails }) {
  const { label } = useWorkspace();
  const isWriting = useWorkspaceState(({ labels }) =>
    labels.some(({ key, text }) => key === slice.key && !text),
  );
  return (
    <button type="button" className="button" disabled={isWriting} onClick={() => label(slice)}>
      {isWriting ? <Spinner /> : <Tag />} Label
    </button>
  );
}

function AskButton({ details: { focus, title } }: { details: Details }) {
  const { chat } = useWorkspace();
  const [question] = QUESTIONS[focus.type];
  return (
    <button
      type="button"
      className="button"
      title={question}
      disabled={useStore(chat.store, isRunning)}
      onClick={() => chat.ask({ question, focus, about: title })}
    >
      <Sparkles /> Ask about this
    </button>
  );
}

function factsOf(details: Details): string[] {
  if (details.type === 'insight') return ['Insight'];
  const { start, end } = details.span;
  const when = end > start ? `${duration(end - start)} at ${ms(start)}` : `At ${ms(start)}`;
  return details.type === 'slice'
    ? [when, `${duration(details.self)} self`, details.place].filter(Boolean)
    : [when];
}

/** A tool's reply, a line a paragraph, with each link of a chain on a line of its own. */
function Report({ text }: { text: string }) {
  return (
    <div className="report">
      {text.split('\n').map((line, at) => {
        const [, bullet, heading, rest] = /^(- )?([A-Z][A-Za-z ]{1,24}:(?= |$))?(.*)/s.exec(line) ?? [];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place
          <p key={at} data-bullet={bullet !== undefined}>
            {heading && <b>{heading}</b>}
            <CitedText text={rest.replaceAll(' > ', '\n→ ')} />
          </p>
        );
      })}
    </div>
  );
}

function RequestPhases({ phases }: Pick<RequestDetails, 'phases'>) {
  const all = Object.entries(phases).map(([phase, time]) => ({
    name: REQUEST_PHASES[phase as keyof typeof phases],
    time,
  }));
  return <Phases phases={all.filter(({ time }) => time > 0)} />;
}

export function DetailsPane() {
  const details = useWorkspaceState((state) => state.selected);
  const label = useWorkspaceState(({ labels }) => labels.find(({ key }) => key === details?.key)?.text);
  if (!details) return <HotFunctions />;
  return (
    <article className="details" aria-label="Selection">
      <header className="details-head">
        <div aria-live="polite">
          <h2>
            {details.title}{' '}
            {label && (
              <span className="details-label" title="Written by the model">
                {label}
              </span>
            )}
          </h2>
          <p className="muted">{factsOf(details).join(' · ')}</p>
        </div>
        {details.type === 'slice' && <LabelButton slice={details} />}
        {details.focus.type !== 'trace' && <AskButton details={details} />}
      </header>
      <div key={details.key} className="details-body" {...SCROLLABLE}>
        {details.type === 'request' && <RequestPhases phases={details.phases} />}
        {details.type === 'slice' ? <Source slice={details} /> : <Report text={details.report} />}
      </div>
    </article>
  );
}
