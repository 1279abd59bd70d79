import { type PointerEvent, type RefObject, useEffect, useRef } from 'react';
import type { Viewport } from '../state/viewport.js';

/** Pixels that a press may move and still be a click. */
const CLICK_SLOP = 3;
const ZOOM_STEP = 1.4;
const PAN_STEP = 0.15;

export const VIEW_KEYS = new Map<string, (viewport: Viewport) => void>([
  ...['w', '+', '='].map((key) => [key, (viewport: Viewport) => viewport.zoom(1 / ZOOM_STEP)] as const),
  ...['s', '-'].map((key) => [key, (viewport: Viewport) => viewport.zoom(ZOOM_STEP)] as const),
  ['a', (viewport) => viewport.pan(-PAN_STEP)],
  ['d', (viewport) => viewport.pan(PAN_STEP)],
  ['0', (viewport) => viewport.reset()],
]);

/** The wheel zooms at the pointer, pans sideways, and with Shift scrolls the rows. */
export function useWheel(target: RefObject<HTMLElement | null>, viewport: Viewport) {
  useEffect(() => {
    const element = target.current;
    if (!element) return;
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      const { deltaX, deltaY, clientX, shiftKey, ctrlKey } = event;
      const { left } = element.getBoundingClientRect();
      // A pinch arrives as a wheel with Control, in much smaller steps.
      const zoom = Math.exp(Math.max(-0.5, Math.min(0.5, deltaY * (ctrlKey ? 0.01 : 0.0025))));
      if (shiftKey) element.scrollTop += deltaY || deltaX;
      else if (Math.abs(deltaX) > Math.abs(deltaY)) viewport.pan(deltaX / element.clientWidth);
      else viewport.zoom(zoom, (clientX - left) / element.clientWidth);
    };
    // React's own wheel listener is passive, and could not keep the page from scrolling.
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  }, [target, viewport]);
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A place in an element, and the element's width. */
export interface Pointer extends Point {
  readonly width: number;
}

interface Gestures {
  drag(now: Pointer, last: Point, first: Point): void;
  click?(at: Pointer): void;
  hover?(at: Pointer | undefined): void;
}

/** Pointer handlers that tell a drag from a click. */
export function usePointer({ drag, click, hover }: Gestures) {
  const press = useRef<{ first: Point; last: Point; dragging: boolean }>(undefined);

  function pointerOf({ clientX, clientY, currentTarget }: PointerEvent): Pointer {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top, width };
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { first: pointerOf(event), last: pointerOf(event), dragging: false };
    },
    onPointerMove(event: PointerEvent) {
      const now = pointerOf(event);
      if (!press.current) return hover?.(now);
      const { first, last, dragging } = press.current;
      if (!dragging && Math.hypot(now.x - first.x, now.y - first.y) <= CLICK_SLOP) return;
      press.current = { first, last: now, dragging: true };
      hover?.(undefined);
      drag(now, last, first);
    },
    onPointerUp(event: PointerEvent) {
      if (press.current?.dragging === false) click?.(pointerOf(event));
    },
    onLostPointerCapture() {
      press.current = undefined;
    },
    onPointerLeave: () => hover?.(undefined),
  };
}
