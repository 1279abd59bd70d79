import { baseName } from '@tracebrief/analysis/internal';
import type { Session } from '@tracebrief/assistant';
import { ms, shortText, shortUrl } from '@tracebrief/assistant/internal';
import type { Navigation, Thread } from '@tracebrief/trace';
import { originOf } from '@tracebrief/trace/internal';

const NAMED_PAGES = 3;
const NAVIGATION_KINDS = { hard: '', soft: ' (soft)', none: ' (already open)' };

/** A page's path. A bare `/` is too little to read, so that has its host. */
export function pageName(session: Session, url: string): string {
  const path = shortUrl(session, url);
  return path === '/' ? `${originOf(url).replace(/^\w+:\/\//, '')}/` : path || 'Unknown page';
}

/** `/checkout at 1752 ms`. The time tells two visits of one page apart. */
export const navigationName = (session: Session, { url, kind, start }: Navigation): string =>
  `${pageName(session, url)}${NAVIGATION_KINDS[kind]} at ${ms(start)}`;

/** Chrome calls every renderer's thread the same, so it is named by its pages, or else by a script that it ran. */
function purposeOf(session: Session, thread: Thread): string {
  const { kind, page } = session.analysis.trace;
  const name = shortText(session, thread.name);
  if (kind !== 'page' || thread.role === 'other') {
    const process = shortText(session, thread.processName);
    return (name || (thread.role === 'main' ? 'Main thread' : 'Thread')) + (process && ` · ${process}`);
  }
  const shown = page.navigations.filter(({ mainThread, url }) => mainThread === thread && url);
  const pages = [...new Set(shown.map(({ url }) => pageName(session, url)))];
  if (pages.length > 0)
    return `Main thread · ${pages.slice(0, NAMED_PAGES).join(', ')}${pages.length > NAMED_PAGES ? ', …' : ''}`;
  const script = thread.slices.frames.find(({ url }) => url)?.url ?? '';
  const [role, subject] =
    thread.role === 'main'
      ? ['Other renderer', originOf(script)]
      : [name.replace(/ thread$/, '') || 'Worker', baseName(script)];
  return subject ? `${role} · ${shortText(session, subject)}` : role;
}

/** A name for each thread that no other has. */
export function threadNames(session: Session): string[] {
  const { threads } = session.analysis.trace;
  const names = threads.map((thread) => purposeOf(session, thread));
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  return names.map((name, at) =>
    uses.get(name) === 1 ? name : `${name} (${threads[at].pid}:${threads[at].tid})`,
  );
}
