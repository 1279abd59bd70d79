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
  type Scene,
  visibleRows,
  xOf,
  yOf,
} from './scene.js';

/** Draws each bar on screen, then its name, which may run on up to the next bar. */
function drawBars(
  scene: Scene,
  rows: Rows,
  draw: (id: number, y: number) => { name: string; indent?: number },
) {
  const [first, end] = visibleRows(scene, rows);
  for (let row = first; row < end; row++) {
    const y = yOf(scene, row);
    eachBar(scene, rows, row, (index, left) => {
      const { name, indent = 0 } = draw(rows.id[index], y);
      const next = index + 1 < rows.offsets[row + 1] ? xOf(scene, rows.start[index + 1]) : Infinity;
      scene.context.fillStyle = scene.palette.text;
      drawText(scene, name, left + indent, Math.min(next, scene.width), y);
    });
    scene.context.globalAlpha = 1;
  }
}

/** A request is pale until its first byte. Those outside the evidence, where it names any, are faint. */
export function drawRequests(scene: Scene, { requests, requestRows }: Overview, evidence: readonly string[]) {
  const { context, palette } = scene;
  const pointedOut = new Set(evidence.filter((key) => key.startsWith('r')));
  drawBars(scene, requestRows, (id, y) => {
    const request = requests[id];
    const colour = requestColour(palette, request.type);
    const strength = pointedOut.size === 0 || pointedOut.has(request.key) ? 1 : 0.45;
    const [x, width] = extentOf(scene, request, 2);
    const [bodyX, bodyWidth] = extentOf(scene, { start: request.firstByte, end: request.end }, 2);
    context.globalAlpha = strength * 0.6;
    fillRounded(scene, colour, x, y, width, BAR_HEIGHT);
    context.globalAlpha = strength;
    fillRounded(scene, colour, bodyX, y, bodyWidth, BAR_HEIGHT);
    if (request.renderBlocking) fillRounded(scene, palette.alarm, x, y, width, 2);
    return request;
  });
}

export function drawPageEvents(scene: Scene, { events, eventRows }: Overview) {
  const { context, palette } = scene;
  drawBars(scene, eventRows, (id, y) => {
    const event = events[id];
    const [x, width] = extentOf(scene, event, 2);
    if (event.score === undefined) {
      fillRounded(scene, palette.interaction, x, y, width, BAR_HEIGHT);
      return { name: `${event.name} ${ms(event.end - event.start)}` };
    }
    const middle = y + BAR_HEIGHT / 2;
    context.fillStyle = palette.shift;
    context.fill(new Path2D(`M${x - 6} ${middle}l6 -6l6 6l-6 6z`));
    return { name: `Shift ${score(event.score)}`, indent: 6 };
  });
}
