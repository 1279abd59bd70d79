import { bytes, ms, plural, score } from '@tracebrief/assistant';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { Swatch } from '../ui/swatch.js';
import { drawPageEvents, drawRequests, isRequestKey } from './draw/page.js';
import { requestColour, usePalette } from './palette.js';
import type { Bar } from './rows.js';
import { Track } from './track.js';

/** The selection props of a track whose items have keys. */
function useKeyedSelection(items: readonly { key: string }[]) {
  const { selectEvent } = useWorkspace();
  const selectedKey = useWorkspaceState((state) => state.selected?.key);
  const index = items.findIndex(({ key }) => key === selectedKey);
  return { selectedId: index < 0 ? undefined : index, onSelect: (id: number) => selectEvent(items[id].key) };
}

export function EventsTrack() {
  const overview = useWorkspaceState((state) => state.overview);
  const selection = useKeyedSelection(overview.events);

  function tooltip({ id, start, end }: Bar) {
    const event = overview.events[id];
    return (
      <>
        <strong>{event.name}</strong>
        <span>
          <b>{event.score === undefined ? ms(end - start) : `Score ${score(event.score)}`}</b> at {ms(start)}
        </span>
      </>
    );
  }

  return (
    <Track
      name="Interactions and layout shifts"
      className="track-events"
      rows={overview.eventRows}
      draw={(scene) => drawPageEvents(scene, overview)}
      tooltip={tooltip}
      {...selection}
    />
  );
}

/** The waterfall takes more room for evidence that is all requests, and gives some up for other evidence. */
function sizeFor(keys: readonly string[]): string {
  if (keys.length === 0) return '';
  const requests = keys.filter(isRequestKey).length;
  return requests === keys.length ? 'tall' : requests === 0 ? 'short' : '';
}

export function NetworkTrack() {
  const overview = useWorkspaceState((state) => state.overview);
  const evidence = useWorkspaceState((state) => state.evidence);
  const selection = useKeyedSelection(overview.requests);
  const palette = usePalette();
  const [isOpen, setOpen] = useState(true);

  function tooltip({ id, start, end }: Bar) {
    const request = overview.requests[id];
    return (
      <>
        <strong>{request.name}</strong>
        <span>
          <Swatch colour={requestColour(palette, request.type)} /> {request.type}, {bytes(request.bytes)}
          {request.renderBlocking && ', render-blocking'} · <b>{ms(end - start)}</b> at {ms(start)}
        </span>
      </>
    );
  }

  return (
    <>
      <div className="track-head">
        <button
          type="button"
          className="track-toggle"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronDown /> Network
        </button>
        <span className="muted">{plural(overview.requests.length, 'request')}</span>
      </div>
      {isOpen && (
        <Track
          name="Network waterfall"
          className={`track-network ${sizeFor(evidence?.keys ?? [])}`}
          rows={overview.requestRows}
          draw={(scene) => drawRequests(scene, overview, evidence?.keys ?? [])}
          tooltip={tooltip}
          {...selection}
        />
      )}
    </>
  );
}
