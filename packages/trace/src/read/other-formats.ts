import { TraceError } from '../errors.js';

const RECORD = "record one in DevTools' Performance panel or with `tracebrief record`";

const notATrace = (what: string, instead: string) =>
  new TraceError(`${what}, not a trace we read: ${instead}`);

export const emptyFile = () => notATrace('empty file', RECORD);

/** For a file that does not start like JSON. */
export function unknownBytes(head: Uint8Array): TraceError {
  const text = String.fromCharCode(...head);
  if (/^(\xff\xfe|\xfe\xff|[[{]\0|\0[[{])/.test(text)) return notATrace('UTF-16 text', 'save it as UTF-8');
  if (text.startsWith('PK'))
    return notATrace('a zip archive', `unpack it or, if Playwright made it, ${RECORD}`);
  if (/^\s*</.test(text)) return notATrace('an HTML page', RECORD);
  // A Perfetto trace opens with the tag of its first packet, which is also a line feed.
  if (text.startsWith('\n') && head.some((byte) => byte < 9 || byte > 127)) {
    return notATrace(
      'a Perfetto protobuf',
      'convert it with `traceconv json`, or open it in ui.perfetto.dev',
    );
  }
  return notATrace('not JSON', RECORD);
}

export const heapSnapshot = () => notATrace('a heap snapshot', "open it in DevTools' Memory panel");

/** For JSON with no events or samples, by its top-level keys. */
export function unknownJson(has: (key: string) => boolean): TraceError {
  if (has('traceEvents')) return new TraceError(`the trace holds no events: ${RECORD}`);
  if (has('log')) return notATrace('a HAR file', `open it in DevTools' Network panel, or ${RECORD}`);
  if (has('lighthouseVersion') || has('lhr') || has('lighthouseResult')) {
    return notATrace('a Lighthouse report', 'run Lighthouse with --save-assets and use its .trace.json');
  }
  if (has('snapshot')) return heapSnapshot();
  if (has('head')) return notATrace('a heap profile', "open it in DevTools' Memory panel");
  if (has('meta') && has('threads')) return notATrace('a Firefox profile', 'open it in profiler.firefox.com');
  return notATrace('JSON with no trace events or CPU samples', RECORD);
}
