import { msToStep } from '../../ui/format.js';
import type { Flame } from '../../worker/flame.js';
import type { Marker } from '../markers.js';
import type { Span } from '../rows.js';
import { BAR_HEIGHT, eachBar, extentOf, fillRounded, type Scene, xOf, yOf } from './scene.js';

const MIN_TICK_GAP = 84;
const MARKER_TOP = 21;
const MARKER_HEIGHT = 16;

/** Round times, at steps of 1, 2 or 5 times a power of ten. */
function ticksOf({ view, width }: Scene): { step: number; times: number[] } {
  const least = ((view.end - view.start) * MIN_TICK_GAP) / width;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const times: number[] = [];
  for (let tick = Math.ceil(view.start / step); tick * step < view.end; tick++) times.push(tick * step);
  return { step, times };
}

const colourOf = ({ palette }: Scene, rating: Marker['rating']) =>
  rating ? palette.rating[rating] : palette.muted;

const visibleMarkers = ({ view }: Scene, markers: readonly Marker[]) =>
  markers.filter(({ time }) => time >= view.start && time <= view.end);

/** What every track has behind its bars: the grid, the evidence's window and the markers' lines. */
export function drawBackdrop(
  scene: Scene,
  markers: readonly Marker[],
  evidence: Span | undefined,
  linesFrom = 0,
) {
  const { context, palette, height } = scene;
  context.fillStyle = palette.grid;
  for (const time of ticksOf(scene).times) context.fillRect(Math.round(xOf(scene, time)), 0, 1, height);
  if (evidence) {
    const [x, width] = extentOf(scene, evidence);
    context.fillStyle = palette.wash;
    context.fillRect(x, 0, width, height);
  }
  context.globalAlpha = 0.6;
  for (const { time, rating } of visibleMarkers(scene, markers)) {
    context.fillStyle = colourOf(scene, rating);
    for (let y = linesFrom; y < height; y += 6) context.fillRect(Math.round(xOf(scene, time)), y, 1, 3);
  }
  context.globalAlpha = 1;
}

/** A flag flies to the right of its time, or to the left where the next one or the edge is in the way. */
function placeFlags(scene: Scene, markers: readonly Marker[]) {
  let free = 0;
  return markers.map(({ text, time, rating }, index) => {
    const width = scene.context.measureText(text).width + 10;
    const at = Math.round(xOf(scene, time));
    const next = markers[index + 1] ? xOf(scene, markers[index + 1].time) : scene.width;
    const x = Math.max(free, at + width <= next ? at : at - width);
    free = x + width + 2;
    return { text, rating, x, width };
  });
}

export function drawRuler(scene: Scene, markers: readonly Marker[], evidence: Span | undefined) {
  const { context, palette } = scene;
  drawBackdrop(scene, markers, evidence, MARKER_TOP + MARKER_HEIGHT);
  const { step, times } = ticksOf(scene);

  context.fillStyle = palette.muted;
  for (const time of times) {
    const text = `${msToStep(time, step)} ms`;
    const x = xOf(scene, time) + 5;
    if (x + context.measureText(text).width < scene.width) context.fillText(text, x, 11);
  }

  for (const { text, rating, x, width } of placeFlags(scene, visibleMarkers(scene, markers))) {
    fillRounded(scene, colourOf(scene, rating), x, MARKER_TOP, width, MARKER_HEIGHT);
    context.fillStyle = palette.surface;
    context.fillText(text, x + 5, MARKER_TOP + MARKER_HEIGHT / 2 + 0.5);
  }
}

/** The whole recording's activity, veiled but for the part that is `shown`. */
export function drawMinimap(scene: Scene, flame: Flame | undefined, shown: Span) {
  const { context, palette, width, height } = scene;
  if (flame) {
    const step = width / flame.activity.length;
    context.fillStyle = palette.activity;
    for (const [at, busy] of flame.activity.entries()) {
      const [left, right] = [Math.round(at * step), Math.round((at + 1) * step)];
      context.fillRect(left, height, right - left, -busy * (height - 7));
    }
    context.fillStyle = palette.alarm;
    eachBar(scene, flame.longTasks, 0, (_, left, right) => context.fillRect(left, 3, right - left, 2));
  }
  const [x, shownWidth] = extentOf(scene, shown, 2);
  if (shownWidth >= width - 1) return;
  context.fillStyle = palette.veil;
  context.fillRect(0, 0, x, height);
  context.fillRect(x + shownWidth, 0, width, height);
  context.strokeStyle = palette.accent;
  context.strokeRect(Math.round(x) + 0.5, 0.5, Math.round(shownWidth) - 1, height - 1);
}

export function drawOutline(scene: Scene, bar: Span & { row: number }, colour: string, thickness: number) {
  const { context } = scene;
  const [x, width] = extentOf(scene, bar, 3);
  context.strokeStyle = colour;
  context.lineWidth = thickness;
  context.strokeRect(
    Math.floor(x),
    yOf(scene, bar.row) + thickness / 2,
    Math.round(width),
    BAR_HEIGHT - thickness,
  );
}
