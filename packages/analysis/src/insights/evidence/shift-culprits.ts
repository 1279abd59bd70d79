import {
  type EventId,
  type LayoutShift,
  micros,
  type NetworkRequest,
  type Thread,
  type TimeRange,
  type Trace,
} from '@tracebrief/trace';
import { asNumber, asText, firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import { cached } from '../../cached.js';
import { type Animation, mainThreadAnimations } from './animations.js';
import { startingIn } from './events.js';
import { area, type ImagePaint, readImagePaint } from './image-paints.js';

/** Something that changed the layout in the frame of a shift. */
export type ShiftCulprit =
  | {
      /** An image with no width and height of its own. */
      readonly type: 'image';
      readonly url: string;
      readonly nodeName: string | undefined;
      readonly request: NetworkRequest | undefined;
      /** Where it is painted, within its layer. */
      readonly top: number;
      readonly height: number;
    }
  | { readonly type: 'font'; readonly request: NetworkRequest }
  | { readonly type: 'iframe'; readonly event: EventId; readonly url: string | undefined }
  | ({ readonly type: 'animation' } & Animation);

/** A cause is no older than this. */
const CAUSE_WINDOW = 500_000;
const PAINT_ONLY_PROPERTY =
  /color|shadow|opacity|background|visibility|filter|radius|outline|clip|fill|stroke|mask/;

/** The likely causes of a shift that a trace can show, likeliest first. A script's own changes are not among them. */
export function shiftCulprits(analysis: Analysis, shift: LayoutShift): ShiftCulprit[] {
  const { trace } = analysis;
  const { events } = trace;
  const { frames, iframes, images, fonts } = cached(analysis.memo(byThread), shift.thread, () =>
    readThread(trace, shift.thread),
  );
  // A shift is found in a frame's PrePaint, so its cause came after the PrePaint before.
  const index = firstIndex(frames.length, (at) => events.start[frames[at]] > shift.time) - 1;
  const previous = index > 0 ? events.start[frames[index - 1]] : -Infinity;
  const before: TimeRange = { start: micros(Math.max(previous, shift.time - CAUSE_WINDOW)), end: shift.time };
  const nextFrame = index + 1 < frames.length ? events.start[frames[index + 1]] : shift.time + CAUSE_WINDOW;
  const isBefore = (time: number) => time > before.start && time <= before.end;

  // An image takes up its room once its first bytes are decoded, which can be some frames before it is painted.
  const sizedNow = images.filter(({ paint, request }) => {
    const painted = events.start[paint.event];
    if (painted < shift.time) return false;
    const arrival = request && (request.network?.firstByte ?? request.end);
    return painted < nextFrame || (arrival !== undefined && isBefore(arrival));
  });
  const animations = analysis
    .memo(mainThreadAnimations)
    .filter(
      ({ event, start, end, properties }) =>
        events.thread(event) === shift.thread &&
        start <= shift.time &&
        end > before.start &&
        properties.some((property) => !PAINT_ONLY_PROPERTY.test(property)),
    );

  return [
    ...sizedNow.map(({ paint: { url, nodeName, top, shown }, request }) => ({
      type: 'image' as const,
      url,
      nodeName,
      request,
      top,
      height: shown.height,
    })),
    ...startingIn(trace, iframes, before).map((event) => ({
      type: 'iframe' as const,
      event,
      url: iframeUrl(trace, event),
    })),
    ...fonts.filter(({ end }) => isBefore(end)).map((request) => ({ type: 'font' as const, request })),
    ...animations.map((animation) => ({ type: 'animation' as const, ...animation })),
  ];
}

const byThread = () => new Map<Thread, ReturnType<typeof readThread>>();

function readThread(trace: Trace, thread: Thread) {
  const { events, page } = trace;
  const onThread = (name: string) => events.named(name).filter((event) => events.thread(event) === thread);
  const unsized = new Set(
    onThread('LayoutImageUnsized').map((event) =>
      asNumber(events.args<{ data: { nodeId: number } }>(event).data?.nodeId),
    ),
  );
  const firstPaints = new Map<string, ImagePaint>();
  for (const event of unsized.size > 0 ? onThread('PaintImage') : []) {
    const paint = readImagePaint(trace, event);
    if (unsized.has(paint.nodeId) && !paint.isBackground)
      cached(firstPaints, `${paint.nodeId} ${paint.url}`, () => paint);
  }
  const images = [...firstPaints.values()]
    .sort((a, b) => area(b.shown) - area(a.shown))
    .map((paint) => ({
      paint,
      request: page.requests.findLast(
        ({ start, url, redirects }) =>
          start <= events.start[paint.event] && (redirects[0]?.url ?? url) === paint.url,
      ),
    }));
  const fonts = page.requests.filter(
    ({ resourceType, event }) => resourceType === 'Font' && events.thread(event) === thread,
  );
  return {
    frames: onThread('PrePaint'),
    iframes: onThread('RenderFrameImpl::createChildFrame'),
    images,
    fonts,
  };
}

/** The event that creates a frame does not name it, but the blank document that starts loading inside it does. */
function iframeUrl(trace: Trace, creation: EventId): string | undefined {
  const { events, page } = trace;
  const start = events.start[creation];
  const [loading] = startingIn(trace, events.named('domLoading'), {
    start,
    end: micros(start + events.duration[creation]),
  });
  return loading === undefined
    ? undefined
    : page.frames.get(asText(events.args<{ frame: string }>(loading).frame))?.url;
}
