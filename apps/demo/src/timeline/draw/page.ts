import { ms, score } from '@tracebrief/assistant';
import type { Overview } from '../../worker/overview.js';
import { requestColour } from '../palette.js';
import type { Rows } from '../rows.js';
import {
  BAR_HEIGHT,
  drawText,
  eachBar,
  extentOf,
  fillRounded,
  MIN_TEXT_WIDTH,
  roomFor,
  type Scene,
  visibleRows,
  xOf,
  yOf,
} from './scene.js';

const MIN_WIDTH = 2;

export const isRequestKey = (key: string): boolean => key.startsWith('r');

interface Caption {
  readonly name: string;
  /** For when the name does not fit. */
  readonly short?: string;
  readonly gap?: number;
  readonly isFaint?: boolean;
}

/** Draws each bar on screen. Its name goes inside it or, if there is more room there, after it. */
function drawBars(
  scene: Scene,
  rows: Rows,
  draw: (id: number, y: number) => void,
  captionOf: (id: number) => Caption,
) {
  const { context, palette, width } = scene;
  const [first, end] = visibleRows(scene, rows);
  for (let row = first; row < end; row++) {
    const y = yOf(scene, row);
    eachBar(scene, rows, row, (index, left, right) => {
      draw(rows.id[index], y);
      const next =
        index + 1 < rows.offsets[row + 1] ? Math.min(width, xOf(scene, rows.start[index + 1])) : width;
      if (next - left < MIN_TEXT_WIDTH) return;
      const { name, short = name, gap = 0, isFaint } = captionOf(rows.id[index]);
      const isInside = right - left >= Math.min(roomFor(name), next - right);
      const [from, to] = isInside ? [left, right] : [right + gap, next];
      context.fillStyle = isFaint ? palette.muted : palette.text;
      drawText(scene, roomFor(name) <= to - from ? name : short, from, to, y);
    });
  }
}

/** A request is pale until its first byte. Those outside the evidence, where it names any, are faint. */
export function drawRequests(scene: Scene, { requests, requestRows }: Overview, evidence: readonly string[]) {
  const { context, palette, view } = scene;
  if (!requests.some(({ start, end }) => end > view.start && start < view.end)) {
    context.fillStyle = palette.muted;
    context.textAlign = 'center';
    context.fillText('No requests in this range', scene.width / 2, scene.height / 2 - 4);
    context.textAlign = 'start';
  }
  const pointedOut = new Set(evidence.filter(isRequestKey));
  const isFaint = (id: number) => pointedOut.size > 0 && !pointedOut.has(requests[id].key);

  function draw(id: number, y: number) {
    const { type, firstByte, end, renderBlocking } = requests[id];
    const colour = requestColour(palette, type);
    // Opacities, as the last digits of a colour.
    const [strong, pale] = isFaint(id) ? ['66', '47'] : ['', 'b3'];
    const [x, width] = extentOf(scene, requests[id], MIN_WIDTH);
    const [bodyX, bodyWidth] = extentOf(scene, { start: firstByte, end }, MIN_WIDTH);
    if (width > MIN_WIDTH) fillRounded(scene, colour + pale, x, y, width, BAR_HEIGHT);
    fillRounded(scene, colour + strong, bodyX, y, bodyWidth, BAR_HEIGHT);
    if (renderBlocking) fillRounded(scene, palette.alarm + strong, x, y, width, 2);
  }

  drawBars(scene, requestRows, draw, (id) => ({
    name: requests[id].name,
    short: requests[id].file,
    isFaint: isFaint(id),
  }));
}

export function drawPageEvents(scene: Scene, { events, eventRows }: Overview) {
  const { context, palette } = scene;

  function draw(id: number, y: number) {
    const [x, width] = extentOf(scene, events[id], MIN_WIDTH);
    if (events[id].score === undefined)
      return fillRounded(scene, palette.interaction, x, y, width, BAR_HEIGHT);
    context.fillStyle = palette.shift;
    context.fill(new Path2D(`M${x - 6} ${y + BAR_HEIGHT / 2}l6 -6l6 6l-6 6z`));
  }

  drawBars(scene, eventRows, draw, (id) => {
    const event = events[id];
    return event.score === undefined
      ? { name: `${event.name} ${ms(event.end - event.start)}`, short: event.name }
      : { name: `Shift ${score(event.score)}`, gap: 5 };
  });
}
