import type { Analysis } from '@tracebrief/analysis';
import { escapeLine } from '@tracebrief/serialize';
import type { NetworkRequest } from '@tracebrief/trace';
import { originOf } from '@tracebrief/trace/internal';
import type { Session } from '../types.js';
import { clip } from './clip.js';

const PATH_LENGTH = 64;
const QUERY_LENGTH = 28;

/** The URL that the summary opens with: that of the first page load, after its redirects. */
export function homeUrl({ analysis }: Session): string {
  const { navigations, url = '' } = analysis.trace.page;
  return navigations.find((each) => each.kind === 'hard' && originOf(each.url))?.url ?? url;
}

const LOCAL_FILE = /^(?:file:\/\/)?\//;

/** The folder of a profiled program: the deepest that holds all its own files, or the one above `src` or `dist`. */
function programFolder({ trace, code }: Analysis): string {
  const urls = new Set(trace.kind === 'profile' ? trace.threads[0].slices.frames.map(({ url }) => url) : []);
  const own = [...urls].filter((url) => LOCAL_FILE.test(url) && code.ownership.ofScript(url) === 'own');
  let folder = own.at(0)?.replace(/[^/]*$/, '') ?? '';
  while (folder && !own.every((url) => url.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  return folder.replace(/(?<=\/)(?:src|lib|dist|build|bin)\/$/, '');
}

/** A profile's file from its package's `node_modules`, or from the program's folder. */
function programPath({ analysis }: Session, url: string, redacted: string): string | undefined {
  if (analysis.trace.kind !== 'profile' || !LOCAL_FILE.test(url)) return undefined;
  const folder = analysis.memo(programFolder);
  const from = url.includes('/node_modules/') ? url.lastIndexOf('node_modules/') : folder.length;
  if (from === folder.length && !(/\w\/$/.test(folder) && url.startsWith(folder))) return undefined;
  return redacted.split('/').slice(-url.slice(from).split('/').length).join('/');
}

/**
 * A URL or a source path, redacted and shortened but not escaped. On the page's own origin it starts
 * with `/`, elsewhere with the host. A profile's files count from the program's folder.
 */
export function shortUrl(session: Session, url: string): string {
  if (url.startsWith('data:')) return `${/^data:[\w/+.-]{0,40}/.exec(url)?.[0]}…`;
  const redacted = session.redactor.url(url);
  const inProgram = programPath(session, url, redacted);
  if (inProgram) return clipPath(inProgram);
  const origin = originOf(redacted);
  const rest = redacted.slice(origin.length).replace(/^file:\/\//, '');
  const [path] = rest.split(/[?#]/, 1);
  const query = rest.slice(path.length);
  const isOwn = origin !== '' && origin === originOf(homeUrl(session));
  const host = isOwn ? '' : clip(origin.replace(/^https:\/\//, ''), PATH_LENGTH);
  return `${host}${clipPath(path || (isOwn ? '/' : ''))}${clipQuery(query)}`;
}

/** Drops hidden values and numbers before it cuts what tells a request apart, such as an operation's name. */
function clipQuery(query: string): string {
  if (query.length <= QUERY_LENGTH) return query;
  const parts = query.split(/(?=[?&#])/);
  const telling = parts.filter((part) => !/^.(?:[^=]*=)?[*\d]*$/.test(part));
  if (telling.length === 0) return clip(query, QUERY_LENGTH);
  const kept = telling.join('').replace(/%2F/gi, '/');
  const marked = telling.length < parts.length ? kept.replace(/#|$/, '&…$&') : kept;
  return clip(marked.replace(/^&/, '?'), PATH_LENGTH);
}

/** Drops folders before it cuts the file's name. */
function clipPath(path: string): string {
  if (path.length <= PATH_LENGTH) return path;
  const firstKept = path.indexOf('/', path.length - PATH_LENGTH);
  const file = path.slice(firstKept < 0 ? Math.max(0, path.lastIndexOf('/')) : firstKept);
  return `${file.length < path.length ? '/…' : ''}${clip(file, PATH_LENGTH)}`;
}

/** A URL, safe inside a line. `matchUrl` takes this form back. */
export const urlLabel = (session: Session, url: string): string => escapeLine(shortUrl(session, url));

/** `/img/hero.jpg [r12]`. */
export const requestLabel = (session: Session, request: NetworkRequest): string =>
  `${urlLabel(session, request.url)} [${request.key}]`;

/** The items that a user or a model means by a URL: whole, redacted, as `urlLabel` shows it, or a part of it. */
export function matchUrl<Item extends { readonly url: string }>(
  session: Session,
  items: readonly Item[],
  wanted: string,
): Item[] {
  const { redactor } = session;
  const tests = [
    (url: string) => url === wanted || redactor.url(url) === wanted,
    (url: string) => urlLabel(session, url) === wanted,
    // Only redacted text is searched, or a model could guess a secret letter by letter.
    (url: string) => wanted.split('…').every((part) => redactor.url(url).includes(part)),
  ];
  for (const test of wanted ? tests : []) {
    const found = items.filter(({ url }) => test(url));
    if (found.length > 0) return found;
  }
  return [];
}
