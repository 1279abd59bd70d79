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
  roomFor,
  type Scene,
  visibleRows,
  xOf,
  yOf,
} from './scene.js';

export const isRequestKey = (key: string): boolean => key.startsWith('r');

interface Caption {
  readonly name: string;
  /** For when the name does not fit. */
  readonly short?: string;
  readonly gap?: number;
  readonly isFaint?: boolean;
}

/** Draws each bar on screen. Its name goes inside it or, if there is more room there, after it. */
function drawBars(scene: Scene, rows: Rows, draw: (id: number, y: number) => Caption) {
  const { context, palette, width } = scene;
  const [first, end] = visibleRows(scene, rows);
  for (let row = first; row < end; row++) {
    const y = yOf(scene, row);
    eachBar(scene, rows, row, (index, left, right) => {
      const { name, short = name, gap = 0, isFaint } = draw(rows.id[index], y);
      const next =
        index + 1 < rows.offsets[row + 1] ? Math.min(width, xOf(scene, rows.start[index + 1])) : width;
      const isInside = right - left >= Math.min(roomFor(name), next - right);
      context.fillStyle = isFaint ? palette.muted : palette.text;
      const [from, to] = isInside ? [left, right] : [right + gap, next];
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
  drawBars(scene, requestRows, (id, y) => {
    const request = requests[id];
    const colour = requestColour(palette, request.type);
    const isFaint = pointedOut.size > 0 && !pointedOut.has(request.key);
    const strength = isFaint ? 0.4 : 1;
    const [x, width] = extentOf(scene, request, 2);
    const [bodyX, bodyWidth] = extentOf(scene, { start: request.firstByte, end: request.end }, 2);
    context.globalAlpha = strength * 0.7;
    fillRounded(scene, colour, x, y, width, BAR_HEIGHT);
    context.globalAlpha = strength;
    fillRounded(scene, colour, bodyX, y, bodyWidth, BAR_HEIGHT);
    if (request.renderBlocking) fillRounded(scene, palette.alarm, x, y, width, 2);
    context.globalAlpha = 1;
    return { name: request.name, short: request.file, isFaint };
  });
}

export function drawPageEvents(scene: Scene, { events, eventRows }: Overview) {
  const { context, palette } = scene;
  drawBars(scene, eventRows, (id, y) => {
    const event = events[id];
    const [x, width] = extentOf(scene, event, 2);
    if (event.score === undefined) {
      fillRounded(scene, palette.interaction, x, y, width, BAR_HEIGHT);
      return { name: `${event.name} ${ms(event.end - event.start)}`, short: event.name };
    }
    const middle = y + BAR_HEIGHT / 2;
    context.fillStyle = palette.shift;
    context.fill(new Path2D(`M${x - 6} ${middle}l6 -6l6 6l-6 6z`));
    return { name: `Shift ${score(event.score)}`, gap: 5 };
  });
}
