import { type Micros, micros, type NetworkRequest } from '@tracebrief/trace';
import { asNumber, asText } from '@tracebrief/trace/internal';
import { startingIn } from '../evidence/events.js';
import { failIf, type InsightRule, unchecked } from '../model.js';

const STEP = 5000;
/** Chrome shows a fallback font after this long. */
const MAX_BLOCK = 3_000_000;
const HIDES_TEXT = new Set(['auto', 'block', 'fallback']);

export interface BlockingFont {
  readonly request: NetworkRequest;
  /** Its `font-display`. */
  readonly display: string;
  /** How long text in it could stay invisible. */
  readonly hidden: Micros;
}

export const fontDisplay: InsightRule<{ fonts: readonly BlockingFont[] }> = ({ trace }, navigation) => {
  const { events } = trace;
  if (navigation.requests.length === 0) return unchecked('requests');
  const requests = new Map(navigation.requests.map((request) => [request.id, request]));
  const loads = startingIn(trace, events.named('BeginRemoteFontLoad'), navigation);
  const hasFonts = navigation.requests.some(
    (request) => request.resourceType === 'Font' && !request.isLinkPreload,
  );
  if (loads.length === 0 && hasFonts) return unchecked('fontEvents');

  const byRequest = new Map<NetworkRequest, BlockingFont>();
  for (const event of loads) {
    const args = events.args<{ id: number; display: string }>(event);
    const display = asText(args.display);
    const request = requests.get(`${events.thread(event).pid}.${asNumber(args.id)}`);
    if (!request || !HIDES_TEXT.has(display)) continue;
    const loading = request.lastByte - (request.network?.sent ?? request.start);
    const hidden = micros(Math.min(MAX_BLOCK, Math.floor(loading / STEP) * STEP));
    if (hidden > 0) byRequest.set(request, { request, display, hidden });
  }
  const fonts = [...byRequest.values()].sort((a, b) => b.hidden - a.hidden);
  return {
    state: failIf(fonts.length > 0),
    data: { fonts },
    evidence: fonts.map(({ request }) => request),
    // Hidden text cannot have delayed a paint by more than the paint took.
    savings: { fcp: fonts[0] && micros(Math.min(fonts[0].hidden, navigation.fcp ?? Infinity)) },
  };
};
