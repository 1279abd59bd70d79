import { lazy, type Script, type Trace, withoutFragment } from '@tracebrief/trace';
import { cached } from '../cached.js';
import { dataUrlText, fieldsOfText, mapUrlInText } from './map-text.js';
import type { LocalFiles } from './model.js';
import { resolveUrl } from './paths.js';
import { type MapFields, readSourceMap, type SourceMap } from './source-map.js';
import { SourceText } from './source-text.js';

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
  map(): SourceMap | undefined;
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

export function indexScripts({ sources, kind }: Trace, files: LocalFiles | undefined): Scripts {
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

  function served(url: string, recorded: Script | undefined): ServedScript {
    const [startLine, startColumn] = [recorded?.startLine, recorded?.startColumn].map((start = 0) =>
      start > 0 && start < MAX_PADDING ? start : 0,
    );
    const text = lazy(() => {
      const inPlace = (own?: string) => own && '\n'.repeat(startLine) + ' '.repeat(startColumn) + own;
      const document = savedByUrl().get(withoutFragment(url));
      const content = document?.text() ?? inPlace(recorded?.text()) ?? files?.source(url);
      return content === undefined ? undefined : new SourceText(withoutFragment(url), content);
    });
    const mapUrl = lazy(() => {
      if (recorded)
        return recorded.sourceMapUrlElided ? mapUrlInText(recorded.text()) : recorded.sourceMapUrl;
      // A CPU profile lists no scripts, so there only the local file can name a map.
      return kind === 'page' ? undefined : mapUrlInText(text()?.text);
    });
    const fields = lazy((): MapFields | undefined => {
      const sourceMapUrl = mapUrl();
      if (embeddedByUrl().has(url)) return embeddedByUrl().get(url);
      if (sourceMapUrl?.startsWith('data:')) return fieldsOfText(() => dataUrlText(sourceMapUrl));
      const local = files?.sourceMap({ url, sourceMapUrl });
      return local === undefined ? undefined : fieldsOfText(() => local);
    });
    const map = lazy(() => {
      const found = fields();
      const named = mapUrl() ?? '';
      const base = named.startsWith('data:') ? url : resolveUrl(named, url);
      return found && readSourceMap(found, { scriptUrl: url, mapUrl: base, files });
    });
    const namesMap = () => recorded?.sourceMapUrlElided || !!mapUrl();
    return { url, startLine, startColumn, text, map, namesMap, hasMap: () => !!fields() };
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
