import { TraceError } from '../errors.js';

const RECORD = "record one in DevTools' Performance panel or with `tracebrief record`";

const notATrace = (what: string, instead: string) =>
  new TraceError(`${what}, not a trace we read: ${instead}`);

export const emptyFile = () => notATrace('empty file', RECORD);

/** By how a file starts, read as Latin-1: what it is, and what to do with it. The first match counts. */
const SIGNATURES: readonly [start: RegExp, what: string, instead: string][] = [
  [/^(\xff\xfe|\xfe\xff|[[{]\0.\0|\0[[{]\0)/s, 'UTF-16 text', 'save it as UTF-8'],
  [/^PK/, 'a zip archive', `unpack it or, if Playwright made it, ${RECORD}`],
  [/^\(\xb5\/\xfd/, 'a zstd file', 'unpack it with `zstd -d`'],
  [/^\xfd7zXZ/, 'an xz file', 'unpack it with `xz -d`'],
  [/^BZh[1-9]/, 'a bzip2 file', 'unpack it with `bzip2 -d`'],
  [/^version https:\/\/git-lfs\./, 'a Git LFS pointer', 'fetch the file itself with `git lfs pull`'],
  [/^(\xef\xbb\xbf)?\s*</, 'an HTML page', RECORD],
];

/** For a file that does not start like JSON. */
export function unknownBytes(head: Uint8Array): TraceError {
  const text = String.fromCharCode(...head);
  const known = SIGNATURES.find(([start]) => start.test(text));
  if (known) return notATrace(known[1], known[2]);
  if (!head.some((byte) => byte < 9 || byte > 127)) return notATrace('not JSON', RECORD);
  // A Perfetto trace opens with the tag of its first packet, which is also a line feed. Brotli has no signature.
  return text.startsWith('\n')
    ? notATrace('a Perfetto protobuf', 'convert it with `traceconv json`, or open it in ui.perfetto.dev')
    : notATrace('binary data, perhaps brotli', `unpack it with \`brotli -d\`, or ${RECORD}`);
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
