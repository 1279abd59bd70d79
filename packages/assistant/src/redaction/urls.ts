import { behindEscapes, PERCENT_ESCAPE } from './escapes.js';
import { homeFolders } from './homes.js';
import { ASSET_EXTENSION, type Known } from './known.js';
import { isSuspectName } from './names.js';
import { holdsToken, isRandomThroughout, looksRandom, TEXT_EVIDENCE } from './randomness.js';
import { privateShapes } from './shapes.js';
import { isMasked, matches, type Span, shifted } from './spans.js';

/** Parameters that choose an operation, a size or a view. Their values pass if they read as words. */
const CHOICE_NAME =
  /^(?:operation_?name|op|action|method|cmd|rest_route|route|only|skin|platform|w|h|width|height|size|dpr|quality|fit|crop|auto|f|fm|fmt|format|type|page|per_?page|limit|offset|sort|order|tab|view|mode|theme|variant|category|lang|language|locale|hl|currency|family|display|subset|weight|libraries|features|modules|callback|render|utm_(?:source|medium|campaign))$/i;
const CHOICE = /^[\w.,:;@+|%/-]{1,120}$/;
const VERSION_NAME = /^(?:v|ver|version|rev|build)$/i;
const VERSION = /^(?:[\da-f]{1,12}|v?[\d.]{1,16}(?:-[a-z]+[\d.]{0,4})?|[a-z]{1,10})$/;
const TRIVIAL_VALUE = /^(?:\d{1,4}|true|false|(?:GTM|G|UA|AW)-[A-Z\d-]{4,12})?$/;
/** An anchor, or a flag such as `?import`. */
const PLAIN_WORDS = /^(?:(?:[a-z]{1,14}|\d{1,4})(?:[/._-]|$)){0,8}$/;
/** A slot in a template, which the code around it fills. */
const PLACEHOLDER = /^(?:\$\{[\w.]{0,60}(?:[}([?].*)?|\{{1,2}[A-Za-z_.]{1,30}\}{0,2}|%s)$/;

const RUNTIME_MODULE = /^(?:node:[\w/]{1,80}|wasm:\/\/wasm\/[\w.-]{1,60})$/;
const ASSET_FILE = new RegExp(`${ASSET_EXTENSION.source}$`, 'i');
/** Image proxies and script loaders name their file in a parameter. */
const PROXIED = new RegExp(`^[^?#]{1,400}${ASSET_EXTENSION.source}(?:[?#]|$)`, 'i');
const PROXY_NAME = /^(?:url|src|image|img)$/i;
const PROXIED_ADDRESS = /^(?:https?:\/)?\//;

/** After one of these words, a segment is a credential unless it is plain words too: `/reset/MQ`. */
const GRANT =
  /\/(?:[a-z]+[_-])?(?:invit(?:e|ation)|reset|verify|confirm|activate|magic|unsubscribe|share|token|secret|key|session|password)s?(?:[_-][a-z]+)?\/(?!v\d\/|\d{1,3}(?:\/|$))([\w-]*(?:\d|[A-Z]{2})[\w-]*)/g;
/** The parts of a path that are judged one by one. A package's version is none, nor is a picture's size. */
const PATH_PART = /(?<=@)v?\d+(?:\.\d+){1,2}|\d{2,4}x\d{2,4}(?!\w)|([^/\\,;:=~@]+)/g;
const FILE_TYPE = /\.[a-z][a-z\d]{1,4}$/;
/** As long as a phone or an account number. */
const LONG_NUMBER = /\d{7}|(?:\d[ .()-]{0,2}){9}/;

const isReadable = (part: string) =>
  !LONG_NUMBER.test(part) && !looksRandom(part) && !isRandomThroughout(part);

/** `path` has no escapes. A file on disk or in a package was named by a programmer, so more of it passes. */
function pathSecrets(path: string, isFile: boolean, isAsset: boolean): Span[] {
  const isNamed = isFile || path.includes('node_modules/');
  const passes = (part: string) => (isNamed ? !holdsToken(part) : isReadable(part));
  const judged = isAsset ? path.slice(0, path.search(/[^/\\]{0,300}$/)) : path;
  const spans = isAsset || isFile ? [] : matches(path, GRANT);
  for (const { index, 1: part } of judged.matchAll(PATH_PART)) {
    if (!part || /^\*+\d{0,6}(?:\.|$)/.test(part) || PLACEHOLDER.test(part)) continue;
    const name =
      judged[index - 1] === '=' && /[\w.-]*$/.exec(judged.slice(Math.max(0, index - 30), index - 1));
    const stem = index + part.length === path.length ? part.replace(FILE_TYPE, '') : part;
    if ((name && isSuspectName(name[0])) || !passes(stem.replace(/%[89a-f][\da-f]/gi, '')))
      spans.push([index, index + stem.length]);
  }
  return [...spans, ...privateShapes(path)];
}

/** Runs `find` on a piece of a URL with its escapes undone. */
const decoded = (piece: string, find: (plain: string) => Span[]) =>
  behindEscapes(piece, find, PERCENT_ESCAPE) ?? find(piece);

function valueSecrets(name: string, value: string, known: Known, depth: number): Span[] {
  if (value === '' || isMasked(value) || PLACEHOLDER.test(value)) return [];
  const whole: Span[] = [[0, value.length]];
  if (isSuspectName(name)) return whole;
  // A real URL percent-encodes an ellipsis, so this one was redacted and then shortened.
  if (`${name}${value}`.includes('…'))
    return looksRandom(value, TEXT_EVIDENCE) ? whole : privateShapes(value);
  if (!name) return PLAIN_WORDS.test(value) && isReadable(value) ? [] : whole;
  if (TRIVIAL_VALUE.test(value) || (VERSION_NAME.test(name) && VERSION.test(value))) return [];
  if (depth === 0 && (PROXIED.test(value) || (PROXY_NAME.test(name) && PROXIED_ADDRESS.test(value))))
    return urlSecrets(value, known, depth + 1);
  return CHOICE_NAME.test(name) && CHOICE.test(value) && isReadable(value) ? privateShapes(value) : whole;
}

/** A query or a fragment, from its `?` or `#`. */
function parameterSecrets(parameters: string, known: Known, depth: number): Span[] {
  return Array.from(parameters.matchAll(/(?:&amp;|[?#&])([^?#&]*)/g)).flatMap(
    ({ index, 0: match, 1: part }) => {
      const start = index + match.length - part.length;
      if (/^#!?\//.test(match))
        return shifted(
          decoded(part, (route) => pathSecrets(route, false, false)),
          start,
        );
      const equals = part.search(/=(?!=?$)|(?<=^[\w.[\]%-]{1,20})=$/);
      const name = part.slice(0, Math.max(equals, 0));
      const inName = decoded(name, (plain) =>
        !LONG_NUMBER.test(plain) && !looksRandom(plain, TEXT_EVIDENCE) && !holdsToken(plain)
          ? privateShapes(plain)
          : [[0, plain.length]],
      );
      const inValue = decoded(part.slice(equals + 1), (value) => valueSecrets(name, value, known, depth));
      return [...shifted(inName, start), ...shifted(inValue, start + equals + 1)];
    },
  );
}

/** All of an absolute or relative URL, or of a file's path, that a diagnosis is not known to need. */
export function urlSecrets(url: string, known: Known, depth = 0): Span[] {
  if (url.startsWith('data:')) {
    const payload = url.indexOf(',') + 1;
    return payload > 0 && payload < url.length && !isMasked(url.slice(payload))
      ? [[payload, url.length]]
      : [];
  }
  if (RUNTIME_MODULE.test(url)) return [];
  const pathEnd = url.search(/[?#]|$/);
  const [origin = '', scheme, user] =
    /^(?:([a-z][\w+.-]*):){0,3}\/\/(?:([^/]*)@)?[^/]*/i.exec(url.slice(0, pathEnd)) ?? [];
  const path = url.slice(origin.length, pathEnd);
  const isFile = scheme
    ? !/^(?:http|ws|ftp)/i.test(scheme)
    : /^[A-Za-z]:[\\/]/.test(url) || (!path.startsWith('/') && ASSET_FILE.test(path));

  const userStart = origin.indexOf('//') + 2;
  const inUser: Span[] = user && !isMasked(user) ? [[userStart, userStart + user.length]] : [];
  const inPath = (isAsset: boolean) => decoded(path, (plain) => pathSecrets(plain, isFile, isAsset));
  let inFile = inPath(ASSET_FILE.test(path));
  // Many images have no extension. Asked last, since it makes the trace list its requests.
  if (inFile.length > 0 && known.isPublicName(path.slice(path.lastIndexOf('/') + 1))) inFile = inPath(true);
  return [
    ...inUser,
    ...homeFolders(url.slice(0, pathEnd), known),
    ...shifted(inFile, origin.length),
    ...shifted(parameterSecrets(url.slice(pathEnd), known, depth), pathEnd),
  ];
}

const URL_IN_TEXT = new RegExp(
  [
    /\b[a-z][a-z+-]{1,20}:\/\/[^\s"'`<>\\]{1,8000}/,
    /\bdata:[\w/+.;=-]{0,80};base64,[\w+/=]+/,
    // A path starts a word. With no slash in front it needs a query too, which `a?b=c:d` in code is not.
    /(?<![^\s"'`(=}])\.{0,2}\/[\w.~%@$*][\w./~%@$*+=:{}-]{0,2000}(?:[?#][\w.%[\]/!&#+@*-]{1,2000}(?:=[^\s"'`<>\\]{0,8000})?)?/,
    /(?<![^\s"'`(])(?:[\w.-]{1,60}\/[\w./~%@${}-]{0,300}|[\w-]{1,60}\.(?:m?js|css|html|json|php)|\/)[?#][\w.%[\]-]{1,60}=[^\s"'`<>\\]{0,8000}/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'g',
);

/** Where the URLs in a text are, less the punctuation or `:line:column` that follows them. */
export function findUrls(text: string): Span[] {
  return Array.from(text.matchAll(URL_IN_TEXT), ({ index, 0: url }) => {
    const tail = /(?::\d+){0,2}[.,;:)\]}]*$/.exec(url.slice(-24))?.[0] ?? '';
    return [index, index + url.length - tail.length];
  });
}
