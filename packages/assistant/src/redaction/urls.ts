import { isMasked, isSuspectName, keyShapes, looksRandom, type Span } from './shapes.js';

/** Parameters that choose a version, a size or a view. Any other value is hidden unless it is trivial. */
const HARMLESS_NAME =
  /^(?:v|ver|version|rev|build|w|h|width|height|size|dpr|quality|fit|crop|auto|f|fm|fmt|format|type|page|per_?page|limit|offset|sort|order|tab|view|mode|theme|variant|category|lang|language|locale|hl|currency|family|display|subset|weight|libraries|features|modules|callback|render|utm_(?:source|medium|campaign))$/i;
const HARMLESS_VALUE = /^[\w.,:;@+|%-]{1,80}$/;
const TRIVIAL_VALUE = /^(?:\d{1,4}|true|false|(?:GTM|G|UA|AW)-[A-Z\d-]{4,12})?$/;
/** Image proxies name the picture in a parameter. */
const ASSET =
  /^(?:https?(?::|%3A))?(?:[\w./-]|%2F){1,200}\.(?:avif|webp|png|jpe?g|gif|svg|css|m?js|woff2?)$/i;
/** An anchor, a hash route or a flag such as `?import`. */
const PLAIN_WORDS = /^[!/]*(?:(?:[a-z]{1,14}|\d{1,4})(?:[/._-]|$)){0,8}$/;
/** A slot in a template, which the code around it fills. */
const PLACEHOLDER = /^(?:\$\{|\{|%s$)/;

/** The parts of an absolute or relative URL that may be a credential. */
export function urlSecrets(url: string): Span[] {
  if (url.startsWith('data:')) {
    const payload = url.indexOf(',') + 1;
    return payload > 0 && payload < url.length && !isMasked(url.slice(payload))
      ? [[payload, url.length]]
      : [];
  }
  const spans = keyShapes(url);
  const hideEnd = (match: RegExpExecArray, value: string, offset = 0) => {
    const end = offset + match.index + match[0].length;
    if (!isMasked(value) && !PLACEHOLDER.test(value)) spans.push([end - value.length, end]);
  };

  const pathEnd = url.search(/[?#]|$/);
  const path = url.slice(0, pathEnd);
  const userinfo = /^(?:[a-z][\w+.-]*:)*\/\/([^/]+)(?=@)/i.exec(path);
  if (userinfo) hideEnd(userinfo, userinfo[1]);
  for (const matrix of path.matchAll(/;([\w.-]+)=([^/;]+)/g)) {
    if (isSuspectName(matrix[1])) hideEnd(matrix, matrix[2]);
  }
  for (const segment of path.matchAll(/\/([\w-]{24,})(?=\/|$)/g)) {
    if (isToken(segment[1])) hideEnd(segment, segment[1]);
  }

  for (const part of url.slice(pathEnd).matchAll(/[^?#&]+/g)) {
    const equals = part[0].search(/=(?!=?$)|(?<=^[\w.[\]%-]{1,20})=$/);
    const name = part[0].slice(0, Math.max(equals, 0));
    const value = part[0].slice(equals + 1);
    if (!isHarmless(name, value)) hideEnd(part, value, pathEnd);
  }
  return spans;
}

/** A long random path segment in mixed case. File names have a dot, and content hashes are short or hex. */
function isToken(segment: string): boolean {
  return /[a-z]/.test(segment) && /[A-Z]/.test(segment) && looksRandom(segment);
}

function isHarmless(name: string, value: string): boolean {
  if (isSuspectName(name)) return value === '';
  // A real URL percent-encodes an ellipsis, so this one was redacted and then shortened.
  if (`${name}${value}`.includes('…')) return true;
  if (!name) return PLAIN_WORDS.test(value);
  return (
    TRIVIAL_VALUE.test(value) || ASSET.test(value) || (HARMLESS_NAME.test(name) && HARMLESS_VALUE.test(value))
  );
}

const URL_IN_TEXT = new RegExp(
  [
    /\b(?:https?|wss?|ftp|file|postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?):\\?\/\\?\/(?:[^\s"'`<>\\]{1,2000}|\\\/){1,200}/,
    /\bdata:[\w/+.;=-]{0,80};base64,[\w+/=]+/,
    // A relative URL needs a slash or an extension to tell it from `a?b=c:d` in code.
    /(?<![^\s"'`(=}])(?:(?:\.{0,2}|(?<=["'`])[\w-]{1,40})\/[\w./~%@${}-]{0,300}|[\w./-]{1,300}\.(?:m?js|css|html|json|php))[?#][\w.%[\]-]{1,60}=[^\s"'`<>\\]*/,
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
