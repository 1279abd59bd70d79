import type { EventStore } from '../events/store.js';
import { ByteInterner } from '../json/interner.js';
import { numberOf } from '../json/raw.js';
import { skipScalar, skipSpace } from '../json/tokens.js';
import type { Frame, FrameId, Untrusted } from '../model.js';
import { asText } from '../page/fields.js';
import type { FrameTable } from './frames.js';

interface PageArgs {
  data: {
    type: string;
    url: string;
    styleSheetUrl: string;
    functionName: string;
    scriptName: string;
    scriptId: string | number;
    scriptLine: number;
    lineNumber: number;
    columnNumber: number;
  };
  beginData: { url: string };
}

type Description = Partial<Omit<Frame, 'kind' | 'name'>>;

const DESCRIBED_PAGE_EVENTS = new Set([
  'FunctionCall',
  'EventDispatch',
  'EvaluateScript',
  'v8.compile',
  'v8.compileModule',
  'ParseHTML',
  'ParseAuthorStyleSheet',
]);

function describePageEvent(name: string, args: Untrusted<PageArgs>): Description {
  const data = args.data ?? {};
  if (name === 'EventDispatch') return { detail: asText(data.type) };
  const url = asText(data.url ?? data.scriptName ?? data.styleSheetUrl ?? args.beginData?.url);
  if (name !== 'FunctionCall') return { url };
  return {
    detail: asText(data.functionName),
    url,
    scriptId: numberOf(data.scriptId, 0),
    line: Math.max(0, numberOf(data.lineNumber ?? data.scriptLine, 0)) - 1,
    column: Math.max(0, numberOf(data.columnNumber, 0)) - 1,
  };
}

/** Compilers and other tools say what an event worked on under one of a few keys. */
function describeGenericEvent(
  args: Untrusted<Record<string, string> & { data: { callFrame: { url: string } } }>,
): Description {
  return {
    detail: asText(args.detail ?? args.path ?? args.fileName ?? args.containingFileName ?? args.file),
    url: asText(args.url ?? args.data?.callFrame?.url),
  };
}

// `aceId":` ends the key `sampleTraceId`. Here as two overlapping little-endian words.
const KEY_END = [0x49656361, 0x3a226449];

/** Where the value of `sampleTraceId` starts, or `end`. It is near the end of the `args` that have it. */
function sampleIdIn(view: DataView, start: number, end: number): number {
  for (let at = end - 8; at > start; at--) {
    if (view.getInt32(at, true) === KEY_END[0] && view.getInt32(at + 3, true) === KEY_END[1]) return at + 7;
  }
  return end;
}

/**
 * Returns a function that gives an event its frame. It parses `args` only where they say what ran, and only
 * once for events whose `args` differ in nothing but the id of their sample.
 */
export function eventFramer(
  store: EventStore,
  frames: FrameTable,
  isPage: boolean,
): (row: number) => FrameId {
  const plainFrames: (FrameId | undefined)[] = new Array(store.types.length);
  const isDescribed = store.types.map(({ name }) => !isPage || DESCRIBED_PAGE_EVENTS.has(name));
  const interner = new ByteInterner();
  const known = new Map<number, { type: number; frame: FrameId }>();

  return (row) => {
    const type = store.type[row];
    const { name } = store.types[type];
    const raw = isDescribed[type] ? store.args(row) : undefined;
    if (!raw) {
      plainFrames[type] ??= frames.idOf({ kind: 'event', name });
      return plainFrames[type];
    }
    const {
      json: { view },
      start,
      end,
    } = raw;
    const idAt = isPage ? sampleIdIn(view, start, end) : end;
    const before = interner.intern(view, start, idAt);
    const key =
      before * 2 ** 26 +
      (idAt < end
        ? interner.intern(view, Math.min(skipScalar(view, skipSpace(view, idAt)), end - 1), end)
        : before);
    const seen = known.get(key);
    if (seen?.type === type) return seen.frame;
    const args = raw.parse<object>() ?? {};
    const frame = frames.idOf({
      kind: 'event',
      name,
      ...(isPage ? describePageEvent(name, args) : describeGenericEvent(args)),
    });
    known.set(key, { type, frame });
    return frame;
  };
}
