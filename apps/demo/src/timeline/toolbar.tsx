import { Keyboard, Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import { Fragment } from 'react';
import { useStore } from 'zustand';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { MIN_LENGTH } from '../state/viewport.js';
import { rangeText } from '../ui/format.js';
import { IconButton } from '../ui/icon-button.js';
import type { Flame } from '../worker/flame.js';
import { Canvas } from './canvas.js';
import { drawMinimap } from './draw/axis.js';
import { usePointer } from './gestures.js';

const SHORTCUTS = [
  ['Zoom', ['W', 'S', 'Wheel']],
  ['Pan', ['A', 'D', 'Drag']],
  ['Scroll the rows', ['Shift + Wheel']],
  ['Move the selection', ['←', '↑', '↓', '→']],
  ['Zoom to the selection', ['Enter', 'Double click']],
  ['Show everything', ['0']],
  ['Clear the selection', ['Esc']],
  ['Search', ['/']],
] as const;

/** The whole recording in small: drag across it to pick a range, or click to move there. */
function Minimap({ flame }: { flame: Flame | undefined }) {
  const { viewport } = useWorkspace();
  const bounds = useWorkspaceState((state) => state.overview.bounds);
  const timeAt = (x: number, width: number) => Math.min(1, Math.max(0, x / width)) * bounds.end;
  const gestures = usePointer({
    drag: ({ x, width }, _, first) =>
      viewport.show({ start: timeAt(Math.min(x, first.x), width), end: timeAt(Math.max(x, first.x), width) }),
    click({ x, width }) {
      const { start, end } = viewport.store.getState();
      viewport.pan((timeAt(x, width) - start) / (end - start) - 0.5);
    },
  });
  return (
    <div className="minimap" title="Thread activity. Drag to pick a range.">
      <Canvas draw={(scene) => drawMinimap({ ...scene, view: bounds }, flame, scene.view)} {...gestures} />
    </div>
  );
}

export function Toolbar({ flame }: { flame: Flame | undefined }) {
  const { viewport } = useWorkspace();
  const { start, end } = useStore(viewport.store);
  return (
    <div className="timeline-toolbar">
      <Minimap flame={flame} />
      <span className="timeline-range" data-testid="range">
        {rangeText({ start, end })}
      </span>
      <IconButton
        label="Zoom in"
        disabled={end - start < MIN_LENGTH * 1.01}
        icon={ZoomIn}
        onClick={() => viewport.zoom(0.5)}
      />
      <IconButton label="Zoom out" icon={ZoomOut} onClick={() => viewport.zoom(2)} />
      <IconButton label="Show the whole recording" icon={Maximize2} onClick={viewport.reset} />
      <IconButton label="Mouse and keyboard controls" icon={Keyboard} popoverTarget="timeline-keys" />
      <div id="timeline-keys" className="popover shortcuts" popover="auto">
        <h2>In the timeline</h2>
        <dl>
          {SHORTCUTS.map(([action, keys]) => (
            <Fragment key={action}>
              <dt>{action}</dt>
              <dd>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </Fragment>
          ))}
        </dl>
      </div>
    </div>
  );
}
