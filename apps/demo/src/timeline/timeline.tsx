import { useRef } from 'react';
import { useEngine, useWorkspace, useWorkspaceState } from '../state/context.js';
import { Pending } from '../ui/pending.js';
import { Swatch } from '../ui/swatch.js';
import type { Flame, Work } from '../worker/flame.js';
import { Canvas } from './canvas.js';
import { drawRuler } from './draw/axis.js';
import { Filmstrip } from './filmstrip.js';
import { FlameTrack } from './flame-track.js';
import { usePointer, useWheel } from './gestures.js';
import { useMarkers } from './markers.js';
import { EventsTrack, NetworkTrack, PathTrack, TimingsTrack } from './page-tracks.js';
import { usePalette, WORK_NAMES } from './palette.js';
import { Toolbar } from './toolbar.js';
import './timeline.css';

const THREAD_GROUPS = { main: 'Main threads', worker: 'Workers', other: 'Other threads' };
const LEGEND: readonly Work[] = ['own', 'library', 'thirdParty', 'layout', 'paint', 'parse', 'gc'];

function Ruler() {
  const { viewport } = useWorkspace();
  const markers = useMarkers();
  const evidence = useWorkspaceState((state) => state.evidence);
  const ruler = useRef<HTMLDivElement>(null);
  useWheel(ruler, viewport);
  const gestures = usePointer({ drag: (now, last) => viewport.pan((last.x - now.x) / now.width) });
  return (
    <div ref={ruler} className="ruler" data-flags={markers.length > 0}>
      <Canvas draw={(scene) => drawRuler(scene, markers, evidence?.span)} {...gestures} />
    </div>
  );
}

function ThreadPicker() {
  const { setThread } = useWorkspace();
  const threads = useWorkspaceState((state) => state.overview.threads);
  const thread = useWorkspaceState((state) => state.thread);
  return (
    <select aria-label="Thread" value={thread} onChange={(event) => setThread(Number(event.target.value))}>
      {Object.entries(THREAD_GROUPS).map(([role, label]) => {
        const members = threads.filter((each) => each.role === role);
        return members.length === 0 ? undefined : (
          <optgroup key={role} label={label}>
            {members.map(({ index, name }) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </optgroup>
        );
      })}
    </select>
  );
}

function Legend({ flame }: { flame: Flame }) {
  const palette = usePalette();
  const selected = useWorkspaceState((state) => state.selected);
  return (
    <ul className="legend" aria-label="Colours">
      {selected?.type === 'slice' && selected.frame !== undefined && (
        <li>
          <Swatch colour={palette.sameFunction} /> Selected function
        </li>
      )}
      {flame.longTasks.id.length > 0 && (
        <li>
          <Swatch colour={palette.alarm} /> Long task
        </li>
      )}
      {LEGEND.filter((work) => flame.work.includes(work)).map((work) => (
        <li key={work}>
          <Swatch colour={palette.work[work]} /> {WORK_NAMES[work]}
        </li>
      ))}
    </ul>
  );
}

export function Timeline() {
  const { events, requests, screenshots } = useWorkspaceState((state) => state.overview);
  const track = useWorkspaceState((state) => state.track);
  const thread = useWorkspaceState((state) => state.thread);
  const { data, error } = useEngine((engine) => engine.flame(thread), [thread]);
  const flame = data?.thread === thread ? data : undefined;
  // Only once the chart is there, which the user is waiting for.
  useEngine(async (engine) => flame && engine.warmUp(), [flame !== undefined]);
  return (
    <section className="timeline" aria-label="Timeline">
      <Toolbar flame={flame} />
      <Ruler />
      {screenshots.length > 0 && <Filmstrip times={screenshots} />}
      <PathTrack />
      {events.length > 0 && <EventsTrack />}
      {requests.length > 0 && <NetworkTrack />}
      {track !== undefined && <TimingsTrack track={track} />}
      <div className="track-head">
        <ThreadPicker />
        {flame && <Legend flame={flame} />}
      </div>
      {!flame ? (
        <Pending error={error} />
      ) : flame.frame.length === 0 ? (
        <p className="empty">Nothing was recorded on this thread.</p>
      ) : (
        <FlameTrack key={thread} flame={flame} />
      )}
    </section>
  );
}
