import { ms, score } from '@tracebrief/assistant/internal';
import type { Overview, PathStep, RequestRow } from '../../worker/overview.js';
import type { Timings } from '../../worker/timings.js';
import { requestColour } from '../palette.js';
import type { Rows } from '../rows.js';
import {
  BAR_HEIGHT,
  type Caption,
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

interface Wording {
  readonly name: string;
  /** For when the name does not fit. */
  readonly short?: string;
  readonly gap?: number;
  readonly isFaint?: boolean;
  /** For bars that touch, where a name after the last would seem to be of them all. */
  readonly staysInside?: boolean;
}

/** Draws each bar on screen. Its name goes inside it or, if there is more room there, after it. */
function drawBars(
  scene: Scene,
  rows: Rows,
  draw: (id: number, y: number) => void,
  captionOf: (id: number) => Wording,
): Caption[] {
  const captions: Caption[] = [];
  const { context, palette, width } = scene;
  const [first, end] = visibleRows(scene, rows);
  for (let row = first; row < end; row++) {
    const y = yOf(scene, row);
    eachBar(scene, rows, row, (index, left, right) => {
      draw(rows.id[index], y);
      const next =
        index + 1 < rows.offsets[row + 1] ? Math.min(width, xOf(scene, rows.start[index + 1])) : width;
      if (next - left < MIN_TEXT_WIDTH) return;
      const { name, short = name, gap = 0, isFaint, staysInside } = captionOf(rows.id[index]);
      const isInside = staysInside || right - left >= Math.min(roomFor(name), next - right);
      const [from, to] = isInside ? [left, right] : [right + gap, next];
      context.fillStyle = isFaint ? palette.muted : palette.text;
      const text = roomFor(name) <= to - from ? name : short;
      drawText(scene, text, from, to, y);
      if (!isInside) captions.push({ row, index, left: from, right: Math.min(to, from + roomFor(text)) });
    });
  }
  return captions;
}

/** A request is pale until its first byte. Those outside the evidence, where it names any, are faint. */
export function drawRequests(
  scene: Scene,
  rows: Rows,
  requests: readonly RequestRow[],
  isEvidence?: readonly boolean[],
) {
  const { context, palette, view } = scene;
  if (!requests.some(({ start, end }) => end > view.start && start < view.end)) {
    context.fillStyle = palette.muted;
    context.textAlign = 'center';
    context.fillText('No requests in this range', scene.width / 2, scene.height / 2 - 4);
    context.textAlign = 'start';
  }
  const isFaint = (id: number) => isEvidence?.[id] === false;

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

  return drawBars(scene, rows, draw, (id) => ({
    name: requests[id].name,
    short: requests[id].file,
    isFaint: isFaint(id),
  }));
}

/** Stands for something that takes no time. */
function drawDiamond({ context }: Scene, colour: string, x: number, y: number) {
  context.fillStyle = colour;
  context.fill(new Path2D(`M${x - 6} ${y + BAR_HEIGHT / 2}l6 -6l6 6l-6 6z`));
}

export function drawPageEvents(scene: Scene, { events, eventRows }: Overview) {
  const { palette } = scene;

  function draw(id: number, y: number) {
    const [x, width] = extentOf(scene, events[id], MIN_WIDTH);
    if (events[id].score === undefined)
      return fillRounded(scene, palette.interaction, x, y, width, BAR_HEIGHT);
    drawDiamond(scene, palette.shift, x, y);
  }

  return drawBars(scene, eventRows, draw, (id) => {
    const event = events[id];
    return event.score === undefined
      ? { name: `${event.name} ${ms(event.end - event.start)}`, short: event.name }
      : { name: `Shift ${score(event.score)}`, gap: 5 };
  });
}

export function drawTimings(scene: Scene, { items, rows }: Timings) {
  const { palette } = scene;
  const isMark = (id: number) => items[id].end === items[id].start;

  function draw(id: number, y: number) {
    const [x, width] = extentOf(scene, items[id], MIN_WIDTH + 1);
    if (isMark(id)) drawDiamond(scene, palette.mark, x, y);
    else fillRounded(scene, palette.timing, x, y, width - 1, BAR_HEIGHT);
  }

  return drawBars(scene, rows, draw, (id) => ({ name: items[id].name, gap: isMark(id) ? 5 : 0 }));
}

/** A step has the colour of its vital's rating. One that is inferred is pale, with a dashed edge. */
export function drawPath(scene: Scene, rows: Rows, steps: readonly PathStep[]) {
  const { context, palette } = scene;

  function draw(id: number, y: number) {
    const { rating, isInferred } = steps[id];
    const [x, width] = extentOf(scene, steps[id], MIN_WIDTH);
    const colour = palette.rating[rating];
    fillRounded(scene, colour + (isInferred ? '1a' : '40'), x, y, width - 1, BAR_HEIGHT);
    context.fillStyle = colour;
    const [dash, period] = isInferred ? [3, 6] : [width, width];
    for (let at = 0; at < width - 1; at += period)
      context.fillRect(x + at, y + BAR_HEIGHT - 2, Math.min(dash, width - 1 - at), 2);
  }

  return drawBars(scene, rows, draw, (id) => {
    const { vital, text, start, end } = steps[id];
    return { name: `${vital}: ${text} ${ms(end - start)}`, short: text, staysInside: true };
  });
}
