import { type Listing, ms, plural } from '@tracebrief/assistant';
import { FileCode } from 'lucide-react';
import { Fragment, useEffect, useMemo, useRef } from 'react';
import { Citation } from '../ui/citations.js';
import { highlightedLines } from '../ui/code.js';
import { FileButton } from '../ui/file-button.js';
import { percent } from '../ui/format.js';
import type { SliceDetails } from '../worker/details.js';

/** Microseconds. Less is noise from sampling. */
const LEAST_TIME = 50;

function Rows({ rows, hottest }: { rows: Listing['rows']; hottest: number }) {
  const lines = useMemo(() => highlightedLines(rows.map(({ text }) => text.trimEnd()).join('\n')), [rows]);
  return rows.map(({ line, column, time, skipped }, at) => (
    <Fragment key={`${line}:${column}`}>
      {skipped > 0 && (
        <tr className="source-gap">
          <td colSpan={3}>{plural(skipped, 'line')} left out</td>
        </tr>
      )}
      <tr data-hottest={time >= LEAST_TIME && time === hottest}>
        <td className="source-cost" style={{ '--share': percent(time, hottest) }}>
          {time >= LEAST_TIME && ms(time)}
        </td>
        <th scope="row">{column ? `${line}:${column}` : line}</th>
        <td className="source-code">{lines[at]}</td>
      </tr>
    </Fragment>
  ));
}

/** Only samples say which functions ran. Without them, an event still names the file that it worked on. */
function NoFunction({ slice: { file, isSampled } }: { slice: SliceDetails }) {
  return (
    <p className="muted">
      {file && (
        <>
          This is work on <b>{file.name}</b> {file.key && <Citation eventKey={file.key} />}.{' '}
        </>
      )}
      {isSampled
        ? 'No JavaScript was sampled here, so there is no line to show.'
        : 'The recording has no JavaScript samples of this thread, so it cannot say which functions or lines ran.'}
    </p>
  );
}

/** The original code of a function, or of the one behind a task or an event, with its cost per line. */
export function Source({ slice }: { slice: SliceDetails }) {
  const { key, source } = slice;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.querySelector('[data-hottest=true]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  if (!source) return <NoFunction slice={slice} />;

  const { location, listings, total, self } = source;
  const hottest = Math.max(0, ...listings.flatMap(({ rows }) => rows.map(({ time }) => time)));
  return (
    <div ref={box} className="source">
      <p className="muted">
        {source.key !== key && (
          <>
            The function behind this is <b>{location.name}</b> <Citation eventKey={source.key} />.{' '}
          </>
        )}
        All its calls in the recording: <b>{ms(total)}</b> total, <b>{ms(self)}</b> self.
      </p>
      {listings.length === 0 && (
        <div className="source-missing">
          <p className="muted">
            The trace does not hold this code. Add the script or its source map to see the cost of each line.
          </p>
          <FileButton className="button">
            <FileCode /> Add files
          </FileButton>
        </div>
      )}
      {listings.map(({ name, file, rows }, at) => (
        <table key={`${file} ${name} ${rows[0]?.line}:${rows[0]?.column}`}>
          <caption>
            <FileCode /> {file} {at > 0 && <span className="muted">· {name}, inlined here</span>}
          </caption>
          <tbody>
            <Rows rows={rows} hottest={hottest} />
          </tbody>
        </table>
      ))}
    </div>
  );
}
