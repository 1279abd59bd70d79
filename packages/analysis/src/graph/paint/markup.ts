import type { Navigation } from '@tracebrief/trace';
import { withoutFragment } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import { baseName } from '../../code/paths.js';

// Every load asks whether one element is in its HTML. Searching for that tag costs a small part of a parse.

/** What is not shown as it stands in the HTML. A script's opening tag stays, since its place matters. */
const INERT =
  /<!--[\s\S]*?-->|(<script\b[^>]*>)[\s\S]*?<\/script|<(noscript|template|title|style)\b[\s\S]*?<\/\2/gi;

/** Offsets in a document, from an element's opening tag to its closing one. */
export interface Place {
  readonly start: number;
  readonly end: number;
}

/** A page's HTML as it was served. */
export interface Markup {
  readonly length: number;
  /** The first element that goes by Chrome's name for one, such as `H1 class='title'`. */
  element(nodeName: string, options?: { withText?: boolean }): Place | undefined;
  /** The first of these tags that names a URL. */
  tag(tags: string, url: string): Place | undefined;
}

const attribute = (tag: string, name: string) =>
  new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i').exec(tag)?.slice(1).join('') ?? '';
const classesOf = (tag: string) => attribute(tag, 'class').split(/\s+/).filter(Boolean);

/** Scripts add and remove classes, so half of them are enough. */
function isSameElement(nodeName: string, tag: string): boolean {
  const id = attribute(nodeName, 'id');
  if (id || attribute(tag, 'id')) return id === attribute(tag, 'id');
  const [shown, served] = [classesOf(nodeName), classesOf(tag)];
  const shared = shown.filter((name) => served.includes(name)).length;
  return shown.length === 0
    ? served.length === 0 || /^(BODY|HTML|MAIN|H1)$/.test(nodeName)
    : shared * 2 >= shown.length;
}

function endOf(html: string, name: string, start: number): number {
  const tags = new RegExp(`<(/?)${name}[\\s>]`, 'gi');
  tags.lastIndex = start;
  let depth = 0;
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    depth += tag[1] ? -1 : 1;
    if (depth === 0) return tag.index;
  }
  return /^(img|video|input)$/i.test(name) ? start : html.length;
}

export function markupOf({ trace }: Analysis, { url, document }: Navigation): Markup | undefined {
  const resource =
    document && trace.sources.resources.find((each) => withoutFragment(each.url) === withoutFragment(url));
  const html = resource?.text().replace(INERT, (inert, kept = '') => kept.padEnd(inert.length));
  if (!html) return undefined;
  const tagsNamed = (names: string) => html.matchAll(new RegExp(`<(?:${names})(?=[\\s>])[^>]*>`, 'gi'));
  return {
    length: html.length,
    element(nodeName, { withText } = {}) {
      const [name] = /^[\w-]+/.exec(nodeName) ?? [];
      if (!name) return undefined;
      for (const { 0: tag, index: start } of tagsNamed(name)) {
        if (!isSameElement(nodeName, tag)) continue;
        const end = endOf(html, name, start);
        if (!withText || />\s*[^<\s]/.test(html.slice(start, end))) return { start, end };
      }
      return /^(BODY|HTML)$/.test(name) && !withText ? { start: 0, end: html.length } : undefined;
    },
    tag(tags, target) {
      const name = baseName(target);
      for (const { 0: tag, index: start } of name ? tagsNamed(tags) : [])
        if (tag.includes(name)) return { start, end: start };
      return undefined;
    },
  };
}
