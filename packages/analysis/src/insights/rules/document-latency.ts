import { type Micros, micros, type NetworkRequest } from '@tracebrief/trace';
import { failIf, type InsightRule, unchecked } from '../model.js';

const SLOW_SERVER = 600_000;
const TARGET_SERVER = 100_000;
/** Less rounds to no time at all. */
const MIN_REDIRECT_TIME = 500;
/** About one packet. */
const MIN_BYTE_SAVING = 1400;

/** The share that compression typically takes off each kind of text. */
const SAVING_BY_MIME_TYPE: readonly [RegExp, number][] = [
  [/^text\/css$/, 0.8],
  [/^text\/(?:html|javascript)$/, 0.67],
  [/^text\/|json$|xml$|javascript$/, 0.5],
];

export interface DocumentLatencyData {
  readonly request: NetworkRequest;
  readonly redirectTime: Micros;
  readonly serverResponse: Micros | undefined;
  readonly slowServer: boolean;
  /** 0 if it is compressed, or too small to matter. */
  readonly compressibleBytes: number;
}

export const documentLatency: InsightRule<DocumentLatencyData> = (_, { kind, start, document: request }) => {
  if (kind !== 'hard') return unchecked('pageLoad');
  if (!request) return unchecked('documentRequest');
  // Nobody waited for a document that was prerendered.
  if (request.lastByte <= start) return { state: 'pass' };
  const redirectTime = micros(request.phases.redirects < MIN_REDIRECT_TIME ? 0 : request.phases.redirects);
  const serverResponse = request.network?.serverResponse;
  const slowServer = serverResponse !== undefined && serverResponse > SLOW_SERVER;
  const compressibleBytes = compressionSaving(request);
  const saving = micros(redirectTime + (slowServer ? serverResponse - TARGET_SERVER : 0));
  return {
    state: failIf(redirectTime > 0 || slowServer || compressibleBytes > 0),
    data: { request, redirectTime, serverResponse, slowServer, compressibleBytes },
    evidence: [request],
    savings: { fcp: saving, lcp: saving, bytes: compressibleBytes },
    lacks: serverResponse === undefined && !request.fromCache ? 'requestTiming' : undefined,
  };
};

function compressionSaving({
  url,
  responseHeaders,
  mimeType,
  transferBytes,
  decodedBytes,
}: NetworkRequest): number {
  // The prefixed headers are from proxies that decompress on the way.
  const isCompressed = responseHeaders
    ? ['content-encoding', 'x-content-encoding-over-network', 'x-original-content-encoding'].some((name) =>
        /gzip|br|deflate|zstd|dc[bz]/i.test(responseHeaders.get(name) ?? ''),
      )
    : transferBytes < decodedBytes;
  if (isCompressed || !url.startsWith('http')) return 0;
  const saving = Math.round(
    decodedBytes * (SAVING_BY_MIME_TYPE.find(([type]) => type.test(mimeType))?.[1] ?? 0),
  );
  return saving < MIN_BYTE_SAVING ? 0 : saving;
}
