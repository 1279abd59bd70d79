import type { Trace } from '@tracebrief/trace';
import { withoutFragment } from '@tracebrief/trace/internal';
import type { HeldText } from './model.js';
import type { Scripts } from './scripts.js';

export function heldTexts({ sources, threads, kind }: Trace, scripts: Scripts): HeldText[] {
  // A profile lists no scripts, and nor does a page recorded without sources: their frames name them.
  const frames = threads.flatMap((thread) =>
    kind === 'page' && thread.role === 'other' ? [] : thread.slices.frames,
  );
  const listed = [...sources.resources, ...sources.scripts, ...sources.sourceMaps, ...frames];
  const urls = [...new Set(listed.map(({ url }) => url))].filter(Boolean);
  const sourcesOf = (url: string) => scripts.at({ url }).map()?.sources ?? [];

  const served = urls.map(
    (url): HeldText => ({
      url: withoutFragment(url),
      read: () => scripts.at({ url }).text(),
      originals: () => sourcesOf(url).flatMap(({ library, text }) => (library ? [] : (text() ?? []))),
    }),
  );
  const original = urls
    .flatMap(sourcesOf)
    .map(({ file, text }): HeldText => ({ url: file, read: text, originals: () => [] }));
  return [...served, ...original];
}
