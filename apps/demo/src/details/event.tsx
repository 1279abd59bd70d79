import { Fragment } from 'react';
import { CitedText } from '../ui/citations.js';
import { Phases } from '../ui/phases.js';
import type { EventDetails } from '../worker/details.js';
import { Report } from './report.js';

/** A request, an interaction, a shift or a timing. */
export function EventSummary({ event: { phases, fields = [], causes } }: { event: EventDetails }) {
  return (
    <>
      {phases && <Phases phases={phases.filter(({ time }) => time > 0)} />}
      {causes && <Report text={causes} />}
      <dl className="fields">
        {fields
          .filter(([, text]) => text)
          .map(([name, text]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>
                <CitedText text={text} />
              </dd>
            </Fragment>
          ))}
      </dl>
    </>
  );
}
