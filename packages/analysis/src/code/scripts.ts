import type { Script, Trace } from '@tracebrief/trace';
import { lazy, withoutFragment } from '@tracebrief/trace/internal';
import { cached } from '../cached.js';
import { functionStarts, scriptFits } from './fit/functions.js';
import { isOtherBuild } from './fit/map.js';
import type { LocalFiles } from './local-files.js';
import { dataUrlText, fieldsOfText, mapUrlInText } from './map-text.js';
import { resolveUrl } from './paths.js';
import { type MapFields, readSourceMap, type SourceMap } from './source-map.js';
import { SourceText } from './source-text.js';
import type { Outliner } from './syntax/model.js';

/** All that is known of one script. Each part is fetched and decoded on first use. */
export interface ServedScript {
  readonly url: string;
  /** Where its first character is. Not 0 for a script inside a document. */
  readonly startLine: number;
  readonly startColumn: number;
  /** Laid out so that the trace's positions apply to it as they are. */
  text(): SourceText | undefined;
  namesMap(): boolean;
  /** Whether there is something to read as its map, which is cheaper to tell than whether it is valid. */
  hasMap(): boolean;
  /** Undefined too where the only map is of another build. */
  map(): SourceMap | undefined;
  /** The files that its map lists, with no check of the build, which would decode the map. */
  listedFiles(): string[];
  /** Whether the only map, or the local copy of the script, is of another build. */
  isStale(part: 'map' | 'text'): boolean;
}

export interface Scripts {
  at(site: { url: string; scriptId?: number }): ServedScript;
}

/** An inline script's start beyond this is not a place in any real document. */
const MAX_PADDING = 10_000_000;

/**
 * A file that was loaded twice is still one script. But the scripts inside a document share its URL, and so do
 * the versions of a module that a development server replaced, each of which brings its own map.
 */
const standsAlone = ({ startLine, startColumn, sourceMapUrl, sourceMapUrlElided }: Script) =>
  startLine > 0 || startColumn > 0 || sourceMapUrlElided || sourceMapUrl?.startsWith('data:');

export function indexScripts(trace: Trace, files: LocalFiles | undefined, outliner: Outliner): Scripts {
  const { sources, kind } = trace;
  const sourceText = (file: string, text: string) => new SourceText(file, text, outliner);
  const recordedByUrl = lazy(() => {
    const byUrl = new Map<string, Script[]>();
    for (const script of sources.scripts) cached(byUrl, script.url, () => []).push(script);
    return byUrl;
  });
  // A document is saved with the fragment that it was opened at, which its inline scripts' URL lacks.
  const savedByUrl = lazy(
    () =>
      new Map(sources.resources.toReversed().map((resource) => [withoutFragment(resource.url), resource])),
  );
  const embeddedByUrl = lazy(() => new Map(sources.sourceMaps.map((map) => [map.url, map])));

  const startsByUrl = lazy(() => functionStarts(trace));

  function served(url: string, recorded: Script | undefined): ServedScript {
    const [startLine, startColumn] = [recorded?.startLine, recorded?.startColumn].map((start = 0) =>
      start > 0 && start < MAX_PADDING ? start : 0,
    );
    const isInDocument = startLine + startColumn > 0;
    const textOf = (content?: string) =>
      content === undefined ? undefined : sourceText(withoutFragment(url), content);
    const functions = () => startsByUrl().get(url) ?? [];

    const heldText = lazy(() => {
      const inPlace = (own?: string) => own && '\n'.repeat(startLine) + ' '.repeat(startColumn) + own;
      return textOf(savedByUrl().get(withoutFragment(url))?.text() ?? inPlace(recorded?.text()));
    });
    const localText = lazy(() => (files && !heldText() ? textOf(files.source(url)) : undefined));
    const staleText = lazy(() => {
      const local = localText();
      return local && !scriptFits(local, functions()) ? local : undefined;
    });
    const text = () => heldText() ?? (staleText() ? undefined : localText());

    const mapUrl = lazy(() => {
      if (recorded)
        return recorded.sourceMapUrlElided ? mapUrlInText(recorded.text()) : recorded.sourceMapUrl;
      // A CPU profile lists no scripts, so there only the local file can name a map.
      return kind === 'page' ? undefined : mapUrlInText(localText()?.text);
    });
    const isInline = () => mapUrl()?.startsWith('data:') ?? false;
    const candidate = (find: () => MapFields | undefined) =>
      lazy(() => {
        const fields = find();
        const base = () => (isInline() ? url : resolveUrl(mapUrl() ?? '', url));
        const origin = { scriptUrl: url, mapUrl: base, files, sourceText };
        return fields && { fields, map: lazy(() => readSourceMap(fields, origin)) };
      });
    const embedded = candidate(() => embeddedByUrl().get(url));
    const named = candidate(() => {
      const sourceMapUrl = mapUrl();
      if (sourceMapUrl && isInline()) return fieldsOfText(() => dataUrlText(sourceMapUrl));
      const local = files?.sourceMap({ url, sourceMapUrl });
      return local === undefined ? undefined : fieldsOfText(() => local);
    });
    const first = () => embedded() ?? named();

    function fitting(found: ReturnType<typeof first>): SourceMap | undefined {
      const map = found?.map();
      if (!found || !map) return undefined;
      // A map inside a script is of that script's build. One inside a document counts from the script's start.
      if (found !== embedded() && isInline()) return recorded || !staleText() ? map : undefined;
      const ran = isInDocument
        ? { text: textOf(recorded?.text()), functions: [] }
        : { text: text(), functions: functions(), staleText: staleText() };
      return isOtherBuild(map, found.fields, ran) ? undefined : map;
    }
    const map = lazy(() => fitting(embedded()) ?? fitting(named()));

    return {
      url,
      startLine,
      startColumn,
      text,
      map,
      namesMap: () => recorded?.sourceMapUrlElided || !!mapUrl(),
      hasMap: () => !!first(),
      listedFiles: () =>
        first()
          ?.map()
          ?.sources.map(({ file }) => file) ?? [],
      isStale: (part) => (part === 'text' ? !!staleText() : !map() && !!first()?.map()),
    };
  }

  const known = new Map<Script | string, ServedScript>();
  return {
    at({ url, scriptId }) {
      const candidates = recordedByUrl().get(url) ?? [];
      const sameId = candidates.find((script) => script.scriptId === scriptId);
      const recorded = sameId && standsAlone(sameId) ? sameId : candidates[0];
      return cached(known, recorded ?? url, () => served(url, recorded));
    },
  };
}

/** The mapping at a position as the trace gives it, which for an inline script counts from its document's start. */
export function mappingAt(
  script: ServedScript,
  { line, column }: { line: number; column: number },
  step = 0,
) {
  const shift = line === script.startLine ? script.startColumn : 0;
  const map = script.map();
  // With a line alone, its first mapping is the best there is.
  return column < 0
    ? map?.mappingAt(line - script.startLine, -1, step + 1)
    : map?.mappingAt(line - script.startLine, column - shift, step);
}
