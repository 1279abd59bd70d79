import { createStore } from 'zustand';
import type { Span } from '../timeline/rows.js';

/** Microseconds: the narrowest view, and the view of something that takes no time. */
export const MIN_LENGTH = 20;
const INSTANT_LENGTH = 200_000;
const MARGIN = 0.08;
const GLIDE_MS = 260;

export type Viewport = ReturnType<typeof createViewport>;

/** The part of the recording that is on screen. */
export function createViewport(bounds: Span) {
  const store = createStore<Span>(() => bounds);
  let glide = 0;

  const clampLength = (length: number) => Math.min(Math.max(length, MIN_LENGTH), bounds.end - bounds.start);

  function clamped({ start, end }: Span): Span {
    const length = clampLength(end - start);
    const from = Math.max(bounds.start, Math.min(start, bounds.end - length));
    return { start: from, end: from + length };
  }

  function show(span: Span) {
    cancelAnimationFrame(glide);
    store.setState(clamped(span));
  }

  function glideTo(span: Span) {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return show(span);
    const [from, to] = [store.getState(), clamped(span)];
    const began = performance.now();
    const step = () => {
      const left = Math.max(0, 1 - (performance.now() - began) / GLIDE_MS) ** 3;
      show({ start: to.start + (from.start - to.start) * left, end: to.end + (from.end - to.end) * left });
      if (left > 0) glide = requestAnimationFrame(step);
    };
    step();
  }

  return {
    store,
    show,
    reset: () => glideTo(bounds),

    /** Fills the screen with a span and a margin. */
    frame({ start, end }: Span) {
      const margin = end > start ? (end - start) * MARGIN : INSTANT_LENGTH / 2;
      glideTo({ start: start - margin, end: end + margin });
    },

    /** Pans to a span that is off screen. */
    include({ start, end }: Span) {
      const view = store.getState();
      if (end >= view.start && start <= view.end) return;
      const length = view.end - view.start;
      glideTo({ start: start - length / 4, end: start + (length * 3) / 4 });
    },

    /** Scales the length on screen. The time at `anchor`, a share of the width, stays where it is. */
    zoom(factor: number, anchor = 0.5) {
      const { start, end } = store.getState();
      const length = clampLength((end - start) * factor);
      const from = start + (end - start - length) * anchor;
      show({ start: from, end: from + length });
    },

    /** Moves by a share of the width. */
    pan(share: number) {
      const { start, end } = store.getState();
      const shift = (end - start) * share;
      show({ start: start + shift, end: end + shift });
    },
  };
}
