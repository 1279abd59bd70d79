import type { Palette } from '../palette.js';
import { firstEndingAfter, type Rows, rowCount, type Span } from '../rows.js';

export const ROW_HEIGHT = 19;
export const BAR_HEIGHT = ROW_HEIGHT - 1;
const FONT = '11px -apple-system, BlinkMacSystemFont, "Segoe UI", Inter, Roboto, Arial, sans-serif';
/** A bar narrower than this has no room for a word. */
export const MIN_TEXT_WIDTH = 30;
/** Corners are slow to draw, and the thin bars are the many. */
const MIN_ROUNDED_WIDTH = 10;
const TEXT_PADDING = 4;
/** A generous average, which spares measuring each name on each frame. */
const CHARACTER_WIDTH = 5.8;

/** One frame of one canvas. Lengths are CSS pixels, and the context is scaled to them. */
export interface Scene {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  readonly scrollTop: number;
  readonly view: Span;
  readonly palette: Palette;
}

/** A name that is drawn beside its bar, and can be clicked as the bar can. */
export interface Caption {
  readonly row: number;
  readonly index: number;
  readonly left: number;
  readonly right: number;
}

/** Sizes and clears a canvas for a frame. */
export function beginScene(canvas: HTMLCanvasElement, frame: Omit<Scene, 'context'>): Scene | undefined {
  const context = canvas.getContext('2d');
  const [width, height] = [frame.width, frame.height].map((length) => Math.round(length * devicePixelRatio));
  if (!context || width === 0 || height === 0) return undefined;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, frame.width, frame.height);
  context.font = FONT;
  context.textBaseline = 'middle';
  return { ...frame, context };
}

export const xOf = ({ view, width }: Scene, time: number): number =>
  ((time - view.start) * width) / (view.end - view.start);

export const yOf = ({ scrollTop }: Scene, row: number): number => row * ROW_HEIGHT - scrollTop;

/** A span's left edge and width, cut just outside the canvas: far-off coordinates lose their precision. */
export function extentOf(scene: Scene, { start, end }: Span, minWidth = 1): [x: number, width: number] {
  const [left, right] = [start, end].map((time) =>
    Math.min(Math.max(xOf(scene, time), -20), scene.width + 20),
  );
  return [left, Math.max(minWidth, right - left)];
}

export function visibleRows({ scrollTop, height }: Scene, rows: Rows): [first: number, end: number] {
  return [
    Math.floor(scrollTop / ROW_HEIGHT),
    Math.min(rowCount(rows), Math.ceil((scrollTop + height) / ROW_HEIGHT)),
  ];
}

/**
 * Visits a row's bars on screen with the whole pixels that each covers. Bars that end inside a pixel which
 * is already taken are jumped over, so the work is bounded by the width and not by the number of bars.
 */
export function eachBar(
  { view, width }: Pick<Scene, 'view' | 'width'>,
  rows: Rows,
  row: number,
  visit: (index: number, left: number, right: number) => void,
): void {
  const scale = width / (view.end - view.start);
  const last = rows.offsets[row + 1];
  let taken = 0;
  let index = firstEndingAfter(rows, rows.offsets[row], last, view.start);
  while (index < last) {
    const left = Math.max(taken, Math.floor((rows.start[index] - view.start) * scale));
    if (left >= width) return;
    taken = Math.min(width, Math.max(left + 1, Math.floor((rows.end[index] - view.start) * scale)));
    visit(index, left, taken);
    index = firstEndingAfter(rows, index + 1, last, view.start + taken / scale);
  }
}

export const roomFor = (text: string): number => text.length * CHARACTER_WIDTH + 2 * TEXT_PADDING;

/** Writes as much of a text as fits between two edges of a row, in the current fill colour. */
export function drawText({ context }: Scene, text: string, left: number, right: number, y: number): void {
  const room = right - left - 2 * TEXT_PADDING;
  const fits = Math.floor(room / CHARACTER_WIDTH);
  if (fits < 3) return;
  const shown = text.length > fits ? `${text.slice(0, fits - 1)}…` : text;
  context.fillText(shown, left + TEXT_PADDING, y + BAR_HEIGHT / 2 + 0.5, room);
}

export function fillRounded(
  { context }: Scene,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
) {
  context.fillStyle = colour;
  if (width < MIN_ROUNDED_WIDTH) return context.fillRect(x, y, width, height);
  context.beginPath();
  context.roundRect(x, y, width, height, 3);
  context.fill();
}
