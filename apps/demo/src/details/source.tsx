import { type CauseLines, type Listing, ms, plural } from '@tracebrief/assistant/internal';
import { FileCode } from 'lucide-react';
import { Fragment, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Citation } from '../ui/citations.js';
import { highlightedLines } from '../ui/code.js';
import { FileButton } from '../ui/file-button.js';
import { percent } from '../ui/format.js';
import type { SliceDetails } from '../worker/details.js';

/** Microseconds. Less is noise from sampling. */
const LEAST_TIME = 50;

interface CodeProps {
  caption: ReactNode;
  rows: Listing['rows'];
  /** The time of a full bar. */
  hottest: number;
  isMarked(row: Listing['rows'][number], at: number): boolean;
}

function Code({ caption, rows, hottest, isMarked }: CodeProps) {
  const lines = useMemo(() => highlightedLines(rows.map(({ text }) => text.trimEnd()).join('\n')), [rows]);
  const table = useRef<HTMLTableElement>(null);
  useEffect(() => {
    table.current?.querySelector('[data-hottest=true]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <table ref={table}>
      <caption>
        <FileCode /> {caption}
      </caption>
      <tbody>
        {rows.map((row, at) => (
          <Fragment key={`${row.line}:${row.column}`}>
            {row.skipped > 0 && (
              <tr className="source-gap">
                <td colSpan={3}>{plural(row.skipped, 'line')} left out</td>
              </tr>
            )}
            <tr data-hottest={isMarked(row, at)}>
              {hottest > 0 && (
                <td className="source-cost" style={{ '--share': percent(row.time, hottest) }}>
                  {row.time >= LEAST_TIME && ms(row.time)}
                </td>
              )}
              <th scope="row">{row.column ? `${row.line}:${row.column}` : row.line}</th>
              <td className="source-code">{lines[at]}</td>
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

/** The line that a finding points to. */
export const FindingLines = ({ lines: { file, rows, at: cause } }: { lines: CauseLines }) => (
  <div className="source">
    <Code caption={file} rows={rows} hottest={0} isMarked={(_, at) => at === cause} />
  </div>
);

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
export function Source({ slice, lines }: { slice: SliceDetails; lines?: CauseLines }) {
  const { key, source } = slice;
  if (!source) return <NoFunction slice={slice} />;

  const { location, listings, total, self } = source;
  const hottest = Math.max(0, ...listings.flatMap(({ rows }) => rows.map(({ time }) => time)));
  const cause = lines?.isCosted ? lines.rows[lines.at] : undefined;
  // A finding's line, or else the costliest.
  const isMarked = ({ line, text, time }: Listing['rows'][number]) =>
    cause ? line === cause.line && text === cause.text : time >= LEAST_TIME && time === hottest;
  return (
    <div className="source">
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
        <Code
          key={`${file} ${name} ${rows[0]?.line}:${rows[0]?.column}`}
          caption={
            <>
              {file} {at > 0 && <span className="muted">· {name}, inlined here</span>}
            </>
          }
          rows={rows}
          hottest={hottest}
          isMarked={isMarked}
        />
      ))}
    </div>
  );
}
