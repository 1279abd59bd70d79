import type { LibraryUse, WorkCause } from '@tracebrief/analysis';
import type { Voice } from '../voice.js';

/** An API with a well-known way of being slow. It only sharpens the advice: the cause is found without it. */
interface KnownCall {
  /** Of the package that has the time. */
  readonly packages?: RegExp;
  /** Of the functions on the way to the hot one or, for built-ins that samples do not show, of the hottest line. */
  readonly calls?: RegExp;
  readonly fix: string;
}

const KNOWN_CALLS: readonly KnownCall[] = [
  {
    calls: /\blocaleCompare\b/,
    fix: 'localeCompare with options builds a collator on each call. Create one Intl.Collator and reuse its compare.',
  },
  {
    calls: /\btoLocale(?:Date|Time)?String\b|\b(?:DateTime|Number|RelativeTime)Format\b/,
    fix: 'Each call builds a new formatter. Create one Intl.DateTimeFormat or Intl.NumberFormat once, outside the loop, and reuse it.',
  },
  {
    packages: /^(?:styled-components|@emotion\/|goober|stylis|jss|@mui\/(?:system|styled-engine))/,
    calls: /\b(?:generateAndInjectStyles|insertRule)\b/,
    fix: 'Each new value in a style template compiles and inserts a new class. Pass values that vary as an inline style or a CSS variable, and define styled components outside render.',
  },
  {
    calls: /\b(?:cloneDeep|structuredClone|deepClone|baseClone|klona)\b|JSON\.parse\(JSON\.stringify/,
    fix: 'Do not deep-clone the whole structure: copy only the part that changes, and share the rest.',
  },
  {
    calls: /\b(?:uniqWith|unionWith|differenceWith|intersectionWith)\b/,
    fix: 'It compares every pair. Give each item a key, and use a Set, a Map or uniqBy.',
  },
  {
    calls: /\b(?:isEqual|baseIsEqual|deepEqual)\b/,
    fix: 'Do not compare whole structures: compare an id, a version or a reference.',
  },
  {
    calls: /\b(?:set|get)Item\b/,
    fix: 'Storage is synchronous. Read it once, write less and less often (debounce), or use IndexedDB.',
  },
  {
    calls: /\bJSON\.(?:parse|stringify)\b/,
    fix: 'Serialize less: only the part that is needed or has changed, and cache the result.',
  },
  {
    calls: /\binnerHTML\b|\binsertAdjacentHTML\b|\b(?:domManip|buildFragment)\b/,
    fix: 'Build the markup first and insert it once (one string or a DocumentFragment), and only for the rows that are visible.',
  },
  {
    calls: /\b(?:querySelector(?:All)?|Sizzle|getElementsBy\w+)\b/,
    fix: 'Each query searches the document. Look the elements up once, outside the loop, and keep them in a Map.',
  },
  {
    calls: /\b(?:getImageData|toDataURL|readPixels)\b/,
    fix: 'Read the canvas back once and for a smaller area, use the asynchronous toBlob, or draw on an OffscreenCanvas in a worker.',
  },
  {
    calls: /\bhighlightAuto\b/,
    fix: 'Detecting the language tries every grammar. Name the language, and highlight only what is visible.',
  },
  {
    packages: /^(?:winston|pino|bunyan|log4js)$/,
    calls: /^(?:consoleCall|log|formatWithOptions|inspect)$/m,
    fix: 'Log less: raise the log level, log ids in place of whole objects, and write through an asynchronous buffer.',
  },
  {
    calls: /^RegExp: /m,
    fix: 'The time is in a regular expression. Rewrite it so that it cannot backtrack (no nested or adjacent quantifiers), or run it once over less text.',
  },
  {
    packages: /^(?:moment|moment-timezone|luxon|dayjs|date-fns(?:-tz)?)$/,
    fix: 'Parse or format each date once and cache the result, compare timestamps, or reuse one Intl.DateTimeFormat.',
  },
  {
    packages: /sqlite/,
    fix: 'These statements run synchronously. Batch them in one transaction, prepare each once, and index what they look up.',
  },
  {
    packages: /^(?:chart\.js|echarts|recharts|plotly|highcharts|apexcharts)/,
    fix: 'Draw fewer points (decimate, aggregate or cluster them), and update the existing chart once, with no animation, in place of creating it again.',
  },
  {
    packages: /^d3(?:-|$)/,
    fix: 'Select and transition only the elements that change. For thousands of marks, draw fewer, or draw on a canvas.',
  },
  {
    packages: /^(?:leaflet|mapbox-gl|maplibre-gl)$/,
    fix: 'Each marker is an element. Cluster them, add only those in view, or draw them on a canvas layer.',
  },
  {
    packages: /^@(?:popperjs|floating-ui)\//,
    fix: 'Each instance measures the page on every scroll. Create one only while its element is shown, and destroy it afterwards.',
  },
  {
    calls: /\b(?:detectMutations|trackProperties|findNonSerializableValue)\b/,
    fix: 'These checks run only in development, so measure a production build. To speed development up, give immutableCheck and serializableCheck ignoredPaths, or turn them off.',
  },
  {
    calls: /^zlibBufferSync$/m,
    fix: 'Compress at a lower level: for Brotli, the default quality is the highest and by far the slowest.',
  },
  {
    packages: /^(?:react-markdown|marked|markdown-it|micromark|katex|prismjs|highlight\.js|dompurify)$/,
    fix: 'Memoize the result for each block of text, so that only what has changed or is visible is processed again.',
  },
  {
    calls: /^(?:\w+\.)?(?:compile\w*|createIndex|setCollection|constructor)$/m,
    fix: 'This is set-up work. Create or compile it once, outside the loop or the handler, and reuse it.',
  },
  {
    calls: /\.(?:includes|indexOf|find|findIndex|some|filter)\(/,
    fix: 'The hottest line searches an array. If it does so for each item, index the array once in a Map or a Set.',
  },
];

/** How much of a minified line, to each side of a sample, is taken for the code that ran. */
const REACH = 60;

function hotLineText({ session }: Voice, { evidence: { hotLine } }: WorkCause): string {
  const line = hotLine && session.analysis.code.source(hotLine)?.line(hotLine.line - 1);
  if (!line) return '';
  return hotLine.mapped ? line : line.slice(Math.max(0, hotLine.column - REACH), hotLine.column + REACH * 2);
}

/** The advice for a well-known slow API that has a cause's time. */
export function knownFix(voice: Voice, cause: WorkCause, library?: LibraryUse): string | undefined {
  const calls = library ? [library.entry, ...library.path] : [];
  const text = library ? calls.map(({ name }) => name ?? '').join('\n') : hotLineText(voice, cause);
  return KNOWN_CALLS.find(
    ({ packages, calls: names }) =>
      calls.some((call) => packages?.test(call.package ?? '')) || names?.test(text),
  )?.fix;
}

/** A library with less of a cause is slow only because the rest calls it so often. */
const LIBRARY_SHARE = 1 / 3;

/** The advice for a library that has a large part of a cause, but not most of it. */
export function partFix(voice: Voice, cause: WorkCause): string | undefined {
  const [library] = cause.evidence.libraries;
  return library?.time >= cause.time * LIBRARY_SHARE ? knownFix(voice, cause, library) : undefined;
}
