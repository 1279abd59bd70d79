import { bytes, ms, plural, score } from '@tracebrief/assistant/internal';
import { useMemo } from 'react';
import { useEngine, useWorkspace, useWorkspaceState } from '../state/context.js';
import { count, duration } from '../ui/format.js';
import { Swatch } from '../ui/swatch.js';
import { drawPageEvents, drawPath, drawRequests, drawTimings } from './draw/page.js';
import { Fold, KeyedTrack } from './keyed-track.js';
import { requestColour, usePalette } from './palette.js';
import { packRows, type Span } from './rows.js';

/** The share of the recording that a request keeps free for its name, where there are few. */
const NAME_ROOM = 0.2;

const When = ({ start, end }: Span) => (
  <>
    {end > start && <b>{duration(end - start)}</b>} at {ms(start)}
  </>
);

/** What the chosen navigation's LCP and INP waited for, step by step. */
export function PathTrack() {
  const steps = useWorkspaceState((state) => state.overview.navigations[state.navigation]?.path);
  const rows = useMemo(() => packRows(steps ?? []), [steps]);
  if (!steps?.length) return null;
  return (
    <KeyedTrack
      name="Paths of the vitals"
      className="track-path"
      items={steps}
      rows={rows}
      draw={(scene) => drawPath(scene, rows, steps)}
      tooltip={({ text, vital, isInferred, start, end }) => (
        <>
          <strong>{text}</strong>
          <span>
            On the path to {vital}
            {isInferred && ', inferred from timing'} · <When start={start} end={end} />
          </span>
        </>
      )}
    />
  );
}

export function EventsTrack() {
  const overview = useWorkspaceState((state) => state.overview);
  return (
    <KeyedTrack
      name="Interactions and layout shifts"
      className="track-events"
      items={overview.events}
      rows={overview.eventRows}
      draw={(scene) => drawPageEvents(scene, overview)}
      tooltip={(event) => (
        <>
          <strong>{event.name}</strong>
          <span>
            {event.score !== undefined && <b>Score {score(event.score)}</b>}{' '}
            <When start={event.start} end={event.end} />
          </span>
        </>
      )}
    />
  );
}

export function NetworkTrack() {
  const { requests, bounds } = useWorkspaceState((state) => state.overview);
  const evidence = useWorkspaceState((state) => state.evidence);
  const selected = useWorkspaceState(({ selected }) => selected?.focus.type === 'request' && selected);
  const palette = usePalette();

  // The evidence takes the first rows, so that none of it is scrolled out of sight.
  const { rows, isEvidence, first, size } = useMemo(() => {
    const keys = new Set(evidence?.keys);
    const isEvidence = requests.map(({ key }) => keys.has(key));
    const found = isEvidence.filter(Boolean).length;
    const gap = bounds.end * Math.min(NAME_ROOM, 3 / requests.length);
    return {
      rows: packRows(requests, gap, (id) => isEvidence[id]),
      isEvidence: found > 0 ? isEvidence : undefined,
      first: found > 0 ? isEvidence.indexOf(true) : undefined,
      // It takes more room for evidence that is all requests, and gives some up for other evidence.
      size: keys.size === 0 ? '' : found === keys.size ? 'tall' : found === 0 ? 'short' : '',
    };
  }, [requests, bounds, evidence]);

  return (
    <Fold
      title="Network"
      note={<span className="muted">{plural(requests.length, 'request')}</span>}
      pointedOut={selected || isEvidence}
    >
      <KeyedTrack
        name="Network waterfall"
        className={`track-network ${size}`}
        items={requests}
        rows={rows}
        evidenceId={first}
        draw={(scene) => drawRequests(scene, rows, requests, isEvidence)}
        tooltip={(request) => (
          <>
            <strong>{request.name}</strong>
            <span>
              <Swatch colour={requestColour(palette, request.type)} /> {request.type}, {bytes(request.bytes)}
              {request.renderBlocking && ', render-blocking'} ·{' '}
              <When start={request.start} end={request.end} />
            </span>
          </>
        )}
      />
    </Fold>
  );
}

/** User timings, or one of the page's custom tracks. */
export function TimingsTrack({ track }: { track: string }) {
  const { setTrack } = useWorkspace();
  const tracks = useWorkspaceState((state) => state.overview.timingTracks);
  const selected = useWorkspaceState(
    ({ selected }) => selected?.type === 'event' && selected.track && selected,
  );
  const { data } = useEngine((engine) => engine.timings(track), [track]);
  const picker = (
    <select aria-label="Track" value={track} onChange={({ target }) => setTrack(target.value)}>
      {tracks.map(({ name, count: entries }) => (
        <option key={name} value={name}>
          {name} ({count(entries)})
        </option>
      ))}
    </select>
  );
  return (
    <Fold title="Timings" note={picker} pointedOut={selected}>
      {data && (
        <KeyedTrack
          key={data.track}
          name="Timings"
          className="track-timings"
          items={data.items}
          rows={data.rows}
          draw={(scene) => drawTimings(scene, data)}
          tooltip={({ name, start, end }) => (
            <>
              <strong>{name}</strong>
              <span>
                <When start={start} end={end} />
              </span>
            </>
          )}
        />
      )}
    </Fold>
  );
}
