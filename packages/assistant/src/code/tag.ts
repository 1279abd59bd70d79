import type { Navigation, NetworkRequest } from '@tracebrief/trace';
import { plain, urlLabel } from '../text/index.js';
import type { Session } from '../types.js';
import { isMarkup } from './redacted-text.js';

/** A tag that can ask for a file, or what holds tags that the browser does not act on. */
const TAG_OR_INERT =
  /<!--[\s\S]*?(?:-->|$)|<(noscript|template|textarea|style)\b[\s\S]*?(?:<\/\1|$)|(<script\b[^<>]*>)[\s\S]*?(?:<\/script|$)|(<(?:img|source|video|link|iframe|body)\b[^<>]*>)/gi;
const ATTRIBUTE = /\s([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?/g;
const ADDRESS = /^(?:src|href|poster|data-src)$/;
const ADDRESSES = /^(?:srcset|imagesrcset|data-srcset)$/;
/** What decides how a file loads and how much room it gets. A document's other attributes may hold a visitor's data. */
const LOADING =
  /^(?:rel|as|type|media|async|defer|blocking|crossorigin|loading|decoding|fetchpriority|sizes|imagesizes|width|height|class|style|preload|autoplay|hidden)$/;
const MOST_CANDIDATES = 4;
const MOST_ATTRIBUTES = 12;

const attributesOf = (tag: string) =>
  [...tag.matchAll(ATTRIBUTE)].map(([, name, ...values]) => ({
    name: name.toLowerCase(),
    value: values.find((value) => value !== undefined),
  }));

const resolved = (address: string, base: string) =>
  URL.canParse(address, base) ? new URL(address.replaceAll('&amp;', '&'), base).href : '';

/** Each is an address and, in a `srcset`, its width or density. */
const candidatesOf = (name: string, value: string): string[][] =>
  ADDRESS.test(name)
    ? [[value.trim()]]
    : ADDRESSES.test(name)
      ? value.split(/,\s+|(?<=\s[\d.]{1,6}[wx]),/).map((candidate) => candidate.trim().split(/\s+/, 2))
      : [];

/** With its scheme, or another site's address would read as a relative one. */
function addressText(session: Session, url: string): string {
  const label = urlLabel(session, url);
  return url.startsWith('https://') && !label.startsWith('/') ? `https://${label}` : label;
}

function attributeText(session: Session, base: string, name: string, value: string | undefined): string[] {
  if (LOADING.test(name)) return [value ? `${name}="${plain(session, value).replaceAll('"', "'")}"` : name];
  const candidates = candidatesOf(name, value ?? '');
  const shown = candidates.slice(0, MOST_CANDIDATES).map(([address, size = '']) => {
    const label = address && addressText(session, resolved(address, base));
    return /^[\d.]{1,6}[wx]$/.test(size) ? `${label} ${size}` : label;
  });
  if (candidates.length > shown.length) shown.push('…');
  return shown.length > 0 ? [`${name}="${shown.join(', ')}"`] : [];
}

/**
 * The tag of a page's HTML that names a request, as `line 9, in <head>: <script src="/app.js">`. It is written
 * anew from its redacted attributes, with `…` for those that are left out.
 */
export function tagOf(
  session: Session,
  { document }: Navigation,
  request: NetworkRequest,
): string | undefined {
  if (!document || request === document) return undefined;
  const base = document.url;
  const source = session.analysis.code.source({ url: base, file: base });
  if (!source || !isMarkup(session, source)) return undefined;
  const html = source.text;
  const wanted = request.redirects.at(0)?.url ?? request.url;
  const fileName = wanted.split(/[?#]/, 1)[0].replace(/.*\//, '');
  if (!html.includes(fileName)) return undefined;

  const found: string[] = [];
  let part = '';
  for (const { index, 2: script, 3: other } of html.matchAll(TAG_OR_INERT)) {
    const tag = script ?? other ?? '';
    if (/^<body/i.test(tag)) part = ', in <body>';
    if (tag === '' || !tag.includes(fileName)) continue;
    const attributes = attributesOf(tag).filter(({ name, value }) => value || LOADING.test(name));
    const names = attributes.some(({ name, value = '' }) =>
      candidatesOf(name, value).some(([address]) => resolved(address, base) === wanted),
    );
    if (!names) continue;
    const shown = attributes
      .slice(0, MOST_ATTRIBUTES)
      .flatMap(({ name, value }) => attributeText(session, base, name, value));
    const words = [/^<\w+/.exec(tag)?.[0], ...shown, ...(shown.length < attributes.length ? ['…'] : [])];
    const where = part || (/<body\b/i.test(html) ? ', in <head>' : '');
    found.push(`line ${html.slice(0, index).split('\n').length}${where}: ${words.join(' ')}>`);
    // A preload and the element that uses it.
    if (found.length === 2) break;
  }
  return found.join('; ') || undefined;
}
