import type { Navigation, NetworkRequest, Trace } from '@tracebrief/trace';
import { asNumber } from '@tracebrief/trace/internal';
import { startingIn } from '../evidence/events.js';
import { area, type ImagePaint, readImagePaint, type Size } from '../evidence/image-paints.js';
import { failIf, type InsightRule, unchecked } from '../model.js';

/** What AVIF typically reaches. */
const TARGET_BYTES_PER_PIXEL = 1 / 6;
const LARGE_GIF = 100 * 1024;
const MIN_SAVING = 4096;
/** An image that already has breakpoints cannot have one for every size. */
const MIN_RESPONSIVE_SAVING = 12_288;

export interface ImageWaste {
  readonly request: NetworkRequest;
  readonly bytes: number;
  readonly file: Size;
  readonly shown: Size;
  /** Each with what it would save alone. */
  readonly fixes: readonly {
    readonly type: 'format' | 'compress' | 'video' | 'resize';
    readonly saving: number;
  }[];
  /** Of all fixes together. */
  readonly saving: number;
}

const bytesOf = (request: NetworkRequest) => Math.min(request.decodedBytes, request.transferBytes);

export const imageDelivery: InsightRule<{ images: readonly ImageWaste[] }> = ({ trace }, navigation) => {
  if (navigation.requests.length === 0) return unchecked('requests');
  if (!navigation.requests.some((request) => request.detailed)) return unchecked('resourceTypes');
  const requests = navigation.requests.filter(
    (request) =>
      request.resourceType === 'Image' &&
      request.mimeType !== 'image/svg+xml' &&
      bytesOf(request) > MIN_SAVING,
  );
  if (requests.length === 0) return { state: 'pass' };
  const paints = largestPaints(trace, navigation);
  if (paints.size === 0) return unchecked('imagePaints');

  const scale = emulationScale(trace);
  const images = requests
    .flatMap((request) => {
      const paint = paints.get(request.redirects[0]?.url ?? request.url);
      return (paint && wasteOf(request, paint, scale)) ?? [];
    })
    .sort((a, b) => b.saving - a.saving);
  return {
    state: failIf(images.length > 0),
    data: { images },
    evidence: images.map(({ request }) => request),
    savings: { bytes: images.reduce((total, { saving }) => total + saving, 0) },
  };
};

function largestPaints(trace: Trace, navigation: Navigation): Map<string, ImagePaint> {
  const byUrl = new Map<string, ImagePaint>();
  for (const event of startingIn(trace, trace.events.named('PaintImage'), navigation)) {
    const paint = readImagePaint(trace, event);
    const largest = byUrl.get(paint.url);
    if (area(paint.file) > 0 && (!largest || area(paint.shown) >= area(largest.shown)))
      byUrl.set(paint.url, paint);
  }
  return byUrl;
}

/** Under device emulation, paints are measured in the pixels of the host's screen. */
function emulationScale({ events, metadata }: Trace): number {
  const host = asNumber(metadata.field<number>('hostDPR'));
  const [viewport] = host ? events.named('PaintTimingVisualizer::Viewport') : [];
  const emulated =
    viewport === undefined ? undefined : asNumber(events.args<{ data: { dpr: number } }>(viewport).data?.dpr);
  return host && emulated ? emulated / host : 1;
}

function wasteOf(request: NetworkRequest, paint: ImagePaint, scale: number): ImageWaste | undefined {
  const { file } = paint;
  const shown = { width: paint.shown.width * scale, height: paint.shown.height * scale };
  const bytes = bytesOf(request);
  const encoding = encodingFix(request, area(file));

  const unseen = paint.isBackground ? 0 : Math.max(0, 1 - area(shown) / area(file));
  const resize = { type: 'resize' as const, saving: Math.round(unseen * bytes) };
  const resizable = !paint.isResponsive || resize.saving > MIN_RESPONSIVE_SAVING;

  const fixes = [encoding, ...(resizable ? [resize] : [])].filter(({ saving }) => saving > MIN_SAVING);
  const saving = encoding.saving + (resizable ? Math.round(unseen * (bytes - encoding.saving)) : 0);
  return fixes.length > 0 ? { request, bytes, file, shown, fixes, saving } : undefined;
}

function encodingFix(request: NetworkRequest, pixels: number): ImageWaste['fixes'][number] {
  const bytes = bytesOf(request);
  if (request.mimeType === 'image/gif') {
    // Lighthouse's fit of what video saves over GIFs of each size.
    const share = Math.round(29.1 * Math.log10(request.decodedBytes) - 100.7) / 100;
    return { type: 'video', saving: bytes > LARGE_GIF ? Math.round(bytes * share) : 0 };
  }
  return {
    type: /webp|avif/.test(request.mimeType) ? 'compress' : 'format',
    saving: Math.max(0, bytes - Math.round(pixels * TARGET_BYTES_PER_PIXEL)),
  };
}
