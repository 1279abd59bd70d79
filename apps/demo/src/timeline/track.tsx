import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { Canvas } from './canvas.js';
import { drawBackdrop, drawOutline } from './draw/axis.js';
import { type Caption, ROW_HEIGHT, type Scene } from './draw/scene.js';
import { type Pointer, usePointer, useWheel, VIEW_KEYS } from './gestures.js';
import { useMarkers } from './markers.js';
import { type Bar, barAt, barNear, barOf, type Direction, neighbour, type Rows, rowCount } from './rows.js';
import { Tooltip } from './tooltip.js';

/** Pixels by which the pointer may miss a thin bar. */
const REACH = 5;
const ARROWS = new Map<string, Direction>([
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
]);

function scrollToRow(element: HTMLElement, row: number) {
  const top = row * ROW_HEIGHT;
  const margin = Math.min(ROW_HEIGHT, (element.clientHeight - ROW_HEIGHT) / 2);
  const least = top + ROW_HEIGHT + margin - element.clientHeight;
  element.scrollTop = Math.min(Math.max(element.scrollTop, least), top - margin);
}

interface Props {
  name: string;
  className: string;
  rows: Rows;
  selectedId: number | undefined;
  /** Brought into view while nothing in this track is selected. */
  evidenceId?: number;
  draw(scene: Scene): readonly Caption[];
  tooltip(bar: Bar): ReactNode;
  onSelect(id: number): void;
}

/** Rows of bars on the shared time axis, with their scrolling, hovering, selection and keys. */
export function Track({ name, className, rows, selectedId, evidenceId, draw, tooltip, onSelect }: Props) {
  const { viewport, clearSelection } = useWorkspace();
  const view = useStore(viewport.store);
  const markers = useMarkers();
  const evidence = useWorkspaceState((state) => state.evidence);
  const scroller = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [pointer, setPointer] = useState<Pointer>();
  const selected = useMemo(
    () => (selectedId === undefined ? undefined : barOf(rows, selectedId)),
    [rows, selectedId],
  );
  /** Runs ahead of `selected`, which waits for the worker, so that quick keys act on the right bar. */
  const cursor = useRef(selected);
  const captions = useRef<readonly Caption[]>([]);

  function barUnder({ x, y, width }: Pointer) {
    const perPixel = (view.end - view.start) / width;
    const row = Math.floor((y + scrollTop) / ROW_HEIGHT);
    const caption = captions.current.find((each) => each.row === row && x >= each.left && x < each.right);
    return (
      barNear(rows, row, view.start + x * perPixel, REACH * perPixel) ??
      (caption && barAt(rows, row, caption.index))
    );
  }
  const hovered = pointer && barUnder(pointer);

  useEffect(() => {
    cursor.current = selected;
  }, [selected]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: new evidence scrolls back, even to the same bar
  useEffect(() => {
    const element = scroller.current;
    const wanted = selected ?? (evidenceId === undefined ? undefined : barOf(rows, evidenceId));
    if (!element || !wanted) return;
    // It also fires once at the start, so the row is brought into view now and after each resize.
    const observer = new ResizeObserver(() => scrollToRow(element, wanted.row));
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows, selected, evidenceId, evidence]);

  function select(bar: Bar) {
    cursor.current = bar;
    onSelect(bar.id);
  }

  useWheel(scroller, viewport);
  const gestures = usePointer({
    hover: setPointer,
    click(at) {
      const bar = barUnder(at);
      if (bar) select(bar);
      else clearSelection();
    },
    drag(now, last) {
      viewport.pan((last.x - now.x) / now.width);
      scroller.current?.scrollBy(0, last.y - now.y);
    },
  });

  function step(direction: Direction) {
    const from = cursor.current;
    const bar = from ? neighbour(rows, from, direction) : barNear(rows, 0, (view.start + view.end) / 2);
    if (!bar) return;
    viewport.include(bar);
    select(bar);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const direction = ARROWS.get(key);
    const moveView = VIEW_KEYS.get(key.toLowerCase());
    if (direction) step(direction);
    else if (moveView) moveView(viewport);
    else if (key === 'Enter' && cursor.current) viewport.frame(cursor.current);
    else if (key === 'Escape') clearSelection();
    else return;
    event.preventDefault();
  }

  function drawAll(scene: Scene) {
    drawBackdrop(scene, markers, evidence?.span);
    captions.current = draw(scene);
    if (hovered) drawOutline(scene, hovered, scene.palette.muted, 1);
    if (selected) drawOutline(scene, selected, scene.palette.accent, 2);
  }

  return (
    <div className={`track ${className}`} style={{ '--rows-height': `${rowCount(rows) * ROW_HEIGHT + 4}px` }}>
      <div
        ref={scroller}
        className="track-scroller"
        role="application"
        aria-label={name}
        aria-describedby="timeline-keys"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application region takes its own keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onScroll={(event) => setScrollTop(Math.max(0, Math.round(event.currentTarget.scrollTop)))}
      >
        <Canvas
          draw={drawAll}
          scrollTop={scrollTop}
          style={{ cursor: hovered ? 'pointer' : undefined }}
          onDoubleClick={() => hovered && viewport.frame(hovered)}
          {...gestures}
        />
        <div className="track-extent" />
      </div>
      {hovered && <Tooltip at={pointer}>{tooltip(hovered)}</Tooltip>}
    </div>
  );
}
