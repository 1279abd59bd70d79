import { type LocalFiles, workThreads } from '@tracebrief/analysis';
import { baseName, isSourceMap } from '@tracebrief/analysis/internal';
import type { Trace } from '@tracebrief/trace';
import { lazy } from '@tracebrief/trace/internal';

type Script = Parameters<LocalFiles['sourceMap']>[0];

/** Why a file was left out. */
export type Fault = 'unmatched' | 'ambiguous' | 'notMap' | 'notScript';

export interface Added {
  readonly count: number;
  readonly leftOut: readonly { readonly name: string; readonly fault: Fault }[];
}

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

/** A server that lacks a file often answers with a page, which is then saved under the file's name. */
function faultIn(name: string, text: string): Fault | undefined {
  if (/\.map(\.json)?$/.test(name)) return isSourceMap(text) ? undefined : 'notMap';
  return /^\s*(<|$)/.test(text) ? 'notScript' : undefined;
}

/**
 * Source maps and scripts that the user added, ahead of those that are served. A browser gives no paths, so
 * they are matched by name. A name that two scripts or two files share matches none: the wrong code would mislead.
 */
export function addedFiles(trace: Trace, served: LocalFiles | undefined) {
  const scripts = lazy(() => scriptsByName(trace));
  const texts = new Map<string, string>();
  const lookup: LocalFiles = {
    sourceMap: (script) => texts.get(mapName(script)) ?? served?.sourceMap(script),
    source: (url) => texts.get(baseName(url)) ?? served?.source(url),
  };

  async function addFile(file: File, all: readonly File[]): Promise<Fault | undefined> {
    const matches = scripts().get(file.name);
    if (!matches) return 'unmatched';
    if (matches.size > 1 || all.some((other) => other !== file && other.name === file.name))
      return 'ambiguous';
    const text = await file.text();
    const fault = faultIn(file.name, text);
    if (!fault) texts.set(file.name, text);
    return fault;
  }

  return {
    lookup,
    async add(files: readonly File[]): Promise<Added> {
      const faults = await Promise.all(files.map((file) => addFile(file, files)));
      const leftOut = faults.flatMap((fault, at) => (fault ? { name: files[at].name, fault } : []));
      return { count: files.length - leftOut.length, leftOut };
    },
  };
}
