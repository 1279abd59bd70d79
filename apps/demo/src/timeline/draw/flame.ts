import type { Flame } from '../../worker/flame.js';
import type { Label } from '../../worker/labels.js';
import type { Palette } from '../palette.js';
import {
  BAR_HEIGHT,
  drawText,
  eachBar,
  extentOf,
  fillRounded,
  MIN_TEXT_WIDTH,
  type Scene,
  visibleRows,
  yOf,
} from './scene.js';

/** A bar this wide gives up its last pixel, to stand apart from the next. */
const MIN_GAPPED_WIDTH = 4;

/** A `#rrggbb` colour as the four bytes of a pixel. */
function pixelOf(colour: string): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return new Uint32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255).buffer)[0];
}

/**
 * Draws a flame chart. A dense one has a bar in every pixel, far more than `fillRect` manages in a frame,
 * so each row is written as one line of pixels and then stretched to its height.
 */
export function flamePainter({ rows, frame, work, longTasks }: Flame, palette: Palette) {
  const pixels = new Map(Object.entries(palette.work).map(([name, colour]) => [name, pixelOf(colour)]));
  const pixelOfFrame = Uint32Array.from(work, (name) => pixels.get(name) ?? 0);
  const strips = new OffscreenCanvas(1, 1);

  const litPixel = pixelOf(palette.sameFunction);

  /** `nameOf` is asked only for bars with room for a name, and may not know it yet. */
  return (scene: Scene, nameOf: (frame: number) => string | undefined, litFrame?: number): void => {
    const { context, view } = scene;
    const [first, end] = visibleRows(scene, rows);
    if (end <= first) return;
    const width = Math.ceil(scene.width);
    const image = new ImageData(width, end - first);
    const lines = new Uint32Array(image.data.buffer);
    const named: [index: number, left: number, right: number, row: number][] = [];

    for (let row = first; row < end; row++) {
      const line = (row - first) * width;
      eachBar({ view, width }, rows, row, (index, left, right) => {
        const pixel = frame[index] === litFrame ? litPixel : pixelOfFrame[frame[index]];
        const stop = right - left >= MIN_GAPPED_WIDTH ? right - 1 : right;
        for (let x = left; x < stop; x++) lines[line + x] = pixel;
        if (right - left >= MIN_TEXT_WIDTH) named.push([index, left, right, row]);
      });
    }

    if (strips.width !== width || strips.height < image.height)
      Object.assign(strips, { width, height: image.height });
    strips.getContext('2d')?.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    for (let row = first; row < end; row++) {
      context.drawImage(strips, 0, row - first, width, 1, 0, yOf(scene, row), width, BAR_HEIGHT);
    }

    if (first === 0 && longTasks.id.length > 0) {
      context.fillStyle = palette.alarm;
      eachBar(scene, longTasks, 0, (_, left, right) =>
        context.fillRect(left, yOf(scene, 0), Math.max(1, right - left - 1), 3),
      );
    }

    context.fillStyle = palette.text;
    for (const [index, left, right, row] of named) {
      drawText(scene, nameOf(frame[index]) ?? '', left, right, yOf(scene, row));
    }
  };
}

/** A label hangs under the slice that it names. */
export function drawLabel(scene: Scene, { text, span, depth }: Label): void {
  if (span.end < scene.view.start || span.start > scene.view.end) return;
  const { context, palette } = scene;
  const [left, length] = extentOf(scene, span);
  const middle = left + length / 2;
  const width = context.measureText(text).width + 14;
  const x = Math.max(2, Math.min(middle - width / 2, scene.width - width - 2));
  const y = yOf(scene, depth + 1) + 5;
  fillRounded(scene, palette.accent, x, y, width, BAR_HEIGHT);
  context.fill(new Path2D(`M${middle - 5} ${y}l5 -5l5 5z`));
  context.fillStyle = palette.onAccent;
  context.fillText(text, x + 7, y + BAR_HEIGHT / 2 + 0.5);
}
