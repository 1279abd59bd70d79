import { cached } from '@tracebrief/analysis/internal';
import { behindEscapes } from './escapes.js';
import { homeFolders } from './homes.js';
import { ASSET_EXTENSION, type Known } from './known.js';
import { namedValues, tagValues } from './named-values.js';
import { holdsToken, looksRandom, randomStretches, TEXT_EVIDENCE, TOKEN_LENGTH } from './randomness.js';
import { privateShapes } from './shapes.js';
import { matches, outside, type Span, shifted } from './spans.js';
import { findUrls, urlSecrets } from './urls.js';

const RUN = new RegExp(`(?<![\\w+/-])[\\w+/-]{${TOKEN_LENGTH},}={0,2}`, 'g');
/** UUIDs and serial numbers, whose groups are too short to be judged. */
const GROUPED =
  /(?<![A-Za-z\d])(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=[A-Z-]{0,14}\d)[A-Z\d]{4,6}(?:-[A-Z\d]{4,6}){2,7})(?![A-Za-z\d])/g;

const FILE_NAME_END = new RegExp(`^[\\w.-]{0,40}?${ASSET_EXTENSION.source}\\b`);
const CSS_MODULE = /^(_{0,2}[A-Za-z][\w-]{2,80}?)__[\w-]{4,16}(?:__[\w-]{1,40})?$/;
const CHUNK_HASH = /^(?:\d|"):"[\da-f]{16,20}"/;
/** A compiler's symbol, or a class that a styling library made. */
const GENERATED = /^(?:_{1,2}(?:ZN|RN)|(?:jsx|css|sc|svelte|astro|data-v)-[\w-]{1,20}$)/;

/** Whether a word that looks random is a name that a build made up, which a diagnosis may need. */
function isBuildName(text: string, [start, end]: Span, known: Known): boolean {
  const word = text.slice(start, end);
  const moduleName = CSS_MODULE.exec(word)?.[1];
  return (
    FILE_NAME_END.test(text.slice(end, end + 50)) ||
    (moduleName !== undefined && (moduleName.endsWith('-module') || !looksRandom(moduleName))) ||
    CHUNK_HASH.test(text.slice(Math.max(0, start - 3), end + 1)) ||
    GENERATED.test(word) ||
    known.isPublicName(word)
  );
}

/** The words of a run that hold a random stretch. One stretch may cross slashes, as base64 does. */
function randomWordsOfRun(run: string): Span[] {
  const isPath = /\/[a-z]{3,}\/|^\/|^[a-z]{2,}\//.test(run);
  if (!isPath && holdsToken(run)) return [[0, run.length]];
  return randomStretches(run, TEXT_EVIDENCE).flatMap(([from, to]): Span[] => {
    const start = run.lastIndexOf('/', from) + 1;
    const end = run.includes('/', to) ? run.indexOf('/', to) : run.length;
    return holdsToken(run.slice(start, end)) ? [[start, end]] : [];
  });
}

/** By run. Code repeats its long names, and judging one is slow. */
type Judged = Map<string, Span[]>;

const randomWords = (text: string, judged: Judged): Span[] =>
  Array.from(text.matchAll(RUN)).flatMap(({ index, 0: run }) =>
    shifted(
      cached(judged, run, () => randomWordsOfRun(run)),
      index,
    ),
  );

function plainSecrets(text: string, known: Known, judged: Judged): Span[] {
  return [
    ...privateShapes(text),
    ...namedValues(text),
    ...tagValues(text),
    ...homeFolders(text, known),
    ...[...randomWords(text, judged), ...matches(text, GROUPED)].filter(
      (word) => !isBuildName(text, word, known),
    ),
    ...matches(text, /\b(?:Bearer|Basic) ([\w.~+/=-]{6,})/g, (value) => !/^[A-Za-z][a-z]+\.?$/.test(value)),
    ...matches(text, /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----([\w\s+/=\\]+)/g),
  ];
}

const inUrls = (text: string, urls: readonly Span[], known: Known): Span[] =>
  urls.flatMap(([start, end]) => shifted(urlSecrets(text.slice(start, end), known), start));

/** The secrets of code or prose outside its URLs, which have rules of their own. */
export function secretsBeside(text: string, urls: readonly Span[], known: Known): Span[] {
  const judged: Judged = new Map();
  const escaped = behindEscapes(text, (plain) => {
    const plainUrls = findUrls(plain);
    return [...inUrls(plain, plainUrls, known), ...outside(plainSecrets(plain, known, judged), plainUrls)];
  });
  return outside(plainSecrets(text, known, judged).concat(escaped ?? []), urls);
}

/** All the secrets of code or prose. */
export function textSecrets(text: string, known: Known): Span[] {
  const urls = findUrls(text);
  return inUrls(text, urls, known).concat(secretsBeside(text, urls, known));
}
