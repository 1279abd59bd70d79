import { citationsIn } from '@tracebrief/assistant/chat';
import { Fragment } from 'react';
import { useWorkspace } from '../state/context.js';

interface Place {
  readonly start: number;
  readonly end: number;
}

/** A key's place in a text, with its brackets if it is alone in them. */
export const withBrackets = (text: string, { start, end }: Place): Place =>
  text[start - 1] === '[' && text[end] === ']' ? { start: start - 1, end: end + 1 } : { start, end };

export function Citation({ eventKey }: { eventKey: string }) {
  const { reveal } = useWorkspace();
  return (
    <button type="button" className="citation" title="Show in the timeline" onClick={() => reveal(eventKey)}>
      {eventKey}
    </button>
  );
}

/** Plain text whose cited keys link to the timeline. */
export function CitedText({ text }: { text: string }) {
  const cited = citationsIn(text).map((citation) => ({
    key: citation.text,
    ...withBrackets(text, citation),
  }));
  return (
    <>
      {cited.map(({ key, start }, at) => (
        <Fragment key={start}>
          {text.slice(cited[at - 1]?.end ?? 0, start)}
          <Citation eventKey={key} />
        </Fragment>
      ))}
      {text.slice(cited.at(-1)?.end ?? 0)}
    </>
  );
}
