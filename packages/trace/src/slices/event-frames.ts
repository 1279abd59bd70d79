import type { EventStore } from '../events/store.js';
import { numberOf } from '../json/raw.js';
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

/** Returns a function that gives an event its frame. It parses `args` only where they say what ran. */
export function eventFramer(
  store: EventStore,
  frames: FrameTable,
  isPage: boolean,
): (row: number) => FrameId {
  const plainFrames: (FrameId | undefined)[] = new Array(store.types.length);
  const isDescribed = store.types.map(({ name }) => !isPage || DESCRIBED_PAGE_EVENTS.has(name));
  return (row) => {
    const type = store.type[row];
    const { name } = store.types[type];
    const args = isDescribed[type] ? store.args(row)?.parse<object>() : undefined;
    if (args) {
      return frames.idOf({
        kind: 'event',
        name,
        ...(isPage ? describePageEvent(name, args) : describeGenericEvent(args)),
      });
    }
    plainFrames[type] ??= frames.idOf({ kind: 'event', name });
    return plainFrames[type];
  };
}
