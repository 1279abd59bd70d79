import { Fragment, type ReactNode, useRef, useState } from 'react';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { count } from '../ui/format.js';
import { SCROLLABLE } from '../ui/scrollable.js';
import { Segments } from '../ui/segments.js';
import { Stepper } from '../ui/stepper.js';
import type { Details, SliceDetails } from '../worker/details.js';
import { Callers } from './callers.js';
import { EventSummary } from './event.js';
import { Heading } from './heading.js';
import { Report } from './report.js';
import { FindingLines, Source } from './source.js';
import './details.css';

/** What can be shown of a selection, by title. */
function viewsOf(details: Details): Map<string, ReactNode> {
  if (details.type === 'insight') return new Map([['Summary', <Report key="" text={details.text} />]]);
  const views = new Map<string, ReactNode>();
  if (details.lines?.isCosted === false) views.set('Line to look at', <FindingLines lines={details.lines} />);
  if (details.type === 'event') views.set('Summary', <EventSummary event={details} />);
  else {
    views.set('Source', <Source slice={details} lines={details.lines} />);
    if (details.stack.length > 0) views.set('Callers', <Callers slice={details} />);
  }
  const dataTitle = details.focus.type === 'request' ? 'Headers' : 'Event data';
  if (details.data) views.set(dataTitle, <pre className="event-data">{details.data}</pre>);
  return views;
}

function Calls({ slice: { calls, key } }: { slice: SliceDetails }) {
  const { selectEvent } = useWorkspace();
  return (
    <Stepper noun="call" onStep={(by) => selectEvent((by < 0 ? calls.previous : calls.next) ?? key)}>
      Call {count(calls.position)} of {count(calls.count)}
    </Stepper>
  );
}

export function DetailsPane() {
  const { clearSelection } = useWorkspace();
  const details = useWorkspaceState((state) => state.selected);
  const [wanted, setWanted] = useState('');
  const body = useRef<HTMLDivElement>(null);
  if (!details)
    return <p className="empty">Select a finding, a row or anything in the timeline to look closer.</p>;

  const views = viewsOf(details);
  const titles = [...views.keys()];
  const shown = views.has(wanted) ? wanted : titles[0];
  return (
    <article
      className="details"
      aria-label="Selection"
      onKeyDown={({ key }) => key === 'Escape' && clearSelection()}
    >
      <Heading details={details} />
      <div className="details-views">
        {titles.length > 1 && (
          <Segments
            label="View"
            options={titles.map((title) => [title, title])}
            value={shown}
            onChange={setWanted}
          />
        )}
        {details.type === 'slice' && details.calls.count > 1 && <Calls slice={details} />}
      </div>
      {/* A link in here is gone once it is followed, so the keyboard's focus moves to what stays. */}
      <div
        ref={body}
        className="details-body"
        data-takes-focus
        onClickCapture={({ target }) => (target as Element).closest('button') && body.current?.focus()}
        {...SCROLLABLE}
      >
        <Fragment key={`${details.key} ${shown}`}>{views.get(shown)}</Fragment>
      </div>
    </article>
  );
}
