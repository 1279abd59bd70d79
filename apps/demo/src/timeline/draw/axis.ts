import type { Flame } from '../../worker/flame.js';
import type { Marker } from '../../worker/overview.js';
import type { Bar, Span } from '../rows.js';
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

const visibleMarkers = ({ view }: Scene, markers: readonly Marker[]) =>
  markers.filter(({ time }) => time >= view.start && time <= view.end);

/** What every track has behind its bars: the grid, the evidence's window and the paints' lines. */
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
    context.fillStyle = palette.rating[rating];
    for (let y = linesFrom; y < height; y += 6) context.fillRect(Math.round(xOf(scene, time)), y, 1, 3);
  }
  context.globalAlpha = 1;
}

export function drawRuler(scene: Scene, markers: readonly Marker[], evidence: Span | undefined) {
  const { context, palette } = scene;
  drawBackdrop(scene, markers, evidence, MARKER_TOP + MARKER_HEIGHT);
  const { step, times } = ticksOf(scene);
  const decimals = Math.max(0, 3 - Math.floor(Math.log10(step)));
  context.fillStyle = palette.muted;
  for (const time of times) {
    const text = `${(time / 1000).toFixed(decimals)} ms`;
    const x = xOf(scene, time) + 5;
    if (x + context.measureText(text).width < scene.width) context.fillText(text, x, 11);
  }

  // Flags fly to the left where the right edge or the next flag is in the way.
  let limit = scene.width;
  for (const { name, text, time, rating } of visibleMarkers(scene, markers).reverse()) {
    const flag = `${name} ${text}`;
    const width = context.measureText(flag).width + 10;
    const at = Math.round(xOf(scene, time));
    const x = at + width <= limit ? at : Math.min(at + 1, limit) - width;
    fillRounded(scene, palette.rating[rating], x, MARKER_TOP, width, MARKER_HEIGHT);
    context.fillStyle = palette.surface;
    context.fillText(flag, x + 5, MARKER_TOP + MARKER_HEIGHT / 2 + 0.5);
    limit = x - 2;
  }
}

/** The whole recording's activity, veiled but for the part that is `shown`. */
export function drawMinimap(scene: Scene, flame: Flame | undefined, shown: Span) {
  const { context, palette, width, height } = scene;
  if (flame) {
    const step = width / flame.activity.length;
    context.fillStyle = palette.activity;
    context.beginPath();
    for (const [at, busy] of flame.activity.entries())
      context.rect(at * step, height, step, -busy * (height - 7));
    context.fill();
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

export function drawOutline(scene: Scene, bar: Bar, colour: string, thickness: number) {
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
