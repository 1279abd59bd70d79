import type { EmbeddedSourceMap } from '@tracebrief/trace';
import { firstIndex, lazy } from '@tracebrief/trace/internal';
import { sourceFits } from './fit/tokens.js';
import type { LocalFiles } from './local-files.js';
import { Mappings } from './mappings.js';
import { isLibraryPath, originalFile, resolveUrl } from './paths.js';
import type { Position, SourceText } from './source-text.js';

/** A map's JSON, read a field at a time. */
export type MapFields = Pick<EmbeddedSourceMap, 'field' | 'sourceContent'>;

interface OriginalSource {
  readonly file: string;
  readonly library: boolean;
  /** From the map's `sourcesContent`, or else a local file of the version that was built. */
  text(): SourceText | undefined;
  /** Whether the local file is another version. */
  isStale(): boolean;
}

/** Lines and columns count from 0. */
export interface Mapping {
  readonly generatedColumn: number;
  readonly source: OriginalSource;
  readonly line: number;
  readonly column: number;
  name(): string | undefined;
}

export interface SourceMap {
  readonly sources: readonly OriginalSource[];
  /** The mapping that covers a generated position or, with a `step` of 1, the next one on its line. */
  mappingAt(line: number, column: number, step?: number): Mapping | undefined;
  /** The generated positions of `count` mappings in a row: those after a position, or else the last ones. */
  runAfter(position: Position, count: number): Position[];
  /** Visits each generated stretch that came from a source. The last one of a line has no end. */
  eachSpan(
    source: OriginalSource,
    visit: (line: number, start: number, end: number | undefined) => void,
  ): void;
}

interface MapOrigin {
  readonly scriptUrl: string;
  /** What the map's sources are relative to. */
  mapUrl(): string;
  readonly files: LocalFiles | undefined;
  sourceText(file: string, text: string): SourceText;
}

const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
const stringOf = (value: unknown) => (typeof value === 'string' ? value : undefined);

export function fieldsOf(json: () => unknown): MapFields {
  const field = (name: string) => (json() as Record<string, unknown> | null | undefined)?.[name];
  return {
    field: field as MapFields['field'],
    sourceContent: (index) => stringOf(listOf(field('sourcesContent'))[index]),
  };
}

function sourcesOf(
  map: MapFields,
  origin: MapOrigin,
  placesIn: (source: number) => Position[],
): OriginalSource[] {
  const root = stringOf(map.field('sourceRoot'))?.replace(/[^/]$/, '$&/') ?? '';
  const ignored = new Set(listOf(map.field('ignoreList') ?? map.field('x_google_ignoreList')));
  return listOf(map.field('sources')).map((source, index) => {
    const path = root + (stringOf(source) ?? '');
    const file = originalFile(path, origin.scriptUrl);
    const textOf = (content?: string) =>
      content === undefined ? undefined : origin.sourceText(file, content);
    const own = lazy(() => textOf(map.sourceContent(index)));
    const local = lazy(() =>
      origin.files && !own() ? textOf(origin.files.source(resolveUrl(path, origin.mapUrl()))) : undefined,
    );
    const isStale = lazy(() => {
      const text = local();
      return text !== undefined && !sourceFits(text, placesIn(index));
    });
    const text = () => own() ?? (isStale() ? undefined : local());
    return { file, library: ignored.has(index) || isLibraryPath(file), text, isStale };
  });
}

function flatMap(map: MapFields, origin: MapOrigin): SourceMap {
  const names = lazy(() => listOf(map.field('names')));
  const mappings = lazy(() => new Mappings(stringOf(map.field('mappings')) ?? ''));
  const sources = sourcesOf(map, origin, (source) =>
    mappings()
      .ofSource(source)
      .map((at) => mappings().at(at)),
  );
  return {
    sources,
    eachSpan(source, visit) {
      const all = mappings();
      for (const index of all.ofSource(sources.indexOf(source))) {
        const { generatedLine, generatedColumn } = all.at(index);
        visit(generatedLine, generatedColumn, all.onLine(index + 1, generatedLine)?.generatedColumn);
      }
    },
    runAfter({ line, column }, count) {
      const all = mappings();
      const end = Math.min(all.indexAfter(line, column) + count, all.count);
      const run: Position[] = [];
      for (let index = Math.max(0, end - count); index < end; index++) {
        const { generatedLine, generatedColumn } = all.at(index);
        run.push({ line: generatedLine, column: generatedColumn });
      }
      return run;
    },
    mappingAt(line, column, step = 0) {
      const segment = mappings().onLine(mappings().indexAfter(line, column) - 1 + step, line);
      const source = segment && sources[segment.source];
      if (!segment || !source) return undefined;
      const { generatedColumn, name } = segment;
      return {
        generatedColumn,
        source,
        line: segment.line,
        column: segment.column,
        name: () => stringOf(names()[name]),
      };
    },
  };
}

/** Each section of an index map is decoded only when a position falls in it. */
function indexMap(rawSections: readonly unknown[], origin: MapOrigin): SourceMap {
  const sections = rawSections.map((raw) => {
    const { offset, map } = (raw ?? {}) as { offset?: { line?: unknown; column?: unknown }; map?: unknown };
    const fields = fieldsOf(() => map);
    return { line: Number(offset?.line), column: Number(offset?.column), map: flatMap(fields, origin) };
  });
  /** The section that holds a position, and the position within it. */
  function sectionAt(line: number, column: number) {
    const startsAfter = (at: number) => (sections[at].line - line || sections[at].column - column) > 0;
    const section = sections[firstIndex(sections.length, startsAfter) - 1];
    const shift = line === section?.line ? section.column : 0;
    return section && { section, shift, within: { line: line - section.line, column: column - shift } };
  }
  return {
    sources: sections.flatMap(({ map }) => map.sources),
    eachSpan(source, visit) {
      const section = sections.find(({ map }) => map.sources.includes(source));
      // Sections can share a line, so a section's last span does not run to the end of it.
      section?.map.eachSpan(source, (line, start, end) => visit(section.line + line, start, end ?? start));
    },
    runAfter({ line, column }, count) {
      const found = sectionAt(line, column);
      if (!found) return [];
      const { section, within } = found;
      return section.map.runAfter(within, count).map((at) => ({
        line: section.line + at.line,
        column: at.column + (at.line === 0 ? section.column : 0),
      }));
    },
    mappingAt(line, column, step) {
      const found = sectionAt(line, column);
      const mapping = found?.section.map.mappingAt(found.within.line, found.within.column, step);
      return found && mapping && { ...mapping, generatedColumn: mapping.generatedColumn + found.shift };
    },
  };
}

export const listsSources = (fields: MapFields): boolean =>
  listOf(fields.field('sections') ?? fields.field('sources')).length > 0;

/** Undefined for JSON that names no source. Nothing but the list of sources is read until a lookup. */
export function readSourceMap(fields: MapFields, origin: MapOrigin): SourceMap | undefined {
  const sections = listOf(fields.field('sections'));
  const map = sections.length > 0 ? indexMap(sections, origin) : flatMap(fields, origin);
  return map.sources.length > 0 ? map : undefined;
}
