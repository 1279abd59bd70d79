import { baseName, type LocalFiles, workThreads } from '@tracebrief/analysis';
import { lazy, type Trace } from '@tracebrief/trace';

type Script = Parameters<LocalFiles['sourceMap']>[0];

const mapName = ({ url, sourceMapUrl }: Script) =>
  sourceMapUrl ? baseName(sourceMapUrl) : `${baseName(url)}.map`;

/** The scripts that go by each file name, their own or their map's. */
function scriptsByName(trace: Trace): Map<string, Set<string>> {
  const frames = workThreads(trace).flatMap(({ slices }) => slices.frames);
  const urls = new Map<string, Set<string>>();
  for (const script of [...trace.sources.scripts, ...frames]) {
    for (const name of [baseName(script.url), mapName(script)]) {
      urls.set(name, (urls.get(name) ?? new Set()).add(script.url.split('?')[0]));
    }
  }
  return urls;
}

/**
 * Source maps and scripts that the user added. A browser gives no paths, so they are matched by name, and a
 * name that two scripts share matches neither: the wrong code would mislead.
 */
export function addedFiles(trace: Trace, served: LocalFiles | undefined) {
  const scripts = lazy(() => scriptsByName(trace));
  const texts = new Map<string, string>();
  const lookup: LocalFiles = {
    sourceMap: (script) => texts.get(mapName(script)) ?? served?.sourceMap(script),
    source: (url) => texts.get(baseName(url)) ?? served?.source(url),
  };
  return {
    lookup,
    /** Resolves to the names of the files that fit no single script. */
    async add(files: readonly File[]): Promise<string[]> {
      const unused: string[] = [];
      for (const file of files) {
        if (scripts().get(file.name)?.size === 1) texts.set(file.name, await file.text());
        else unused.push(file.name);
      }
      return unused;
    },
  };
}
