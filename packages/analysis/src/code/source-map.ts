import { decode } from '@jridgewell/sourcemap-codec';
import { type EmbeddedSourceMap, firstIndex, lazy } from '@tracebrief/trace';
import { Mappings } from './mappings.js';
import type { LocalFiles } from './model.js';
import { isLibraryPath, originalFile, resolveUrl } from './paths.js';
import { SourceText } from './source-text.js';

/** A map's JSON, read a field at a time. */
export type MapFields = Pick<EmbeddedSourceMap, 'field' | 'sourceContent'>;

interface OriginalSource {
  readonly file: string;
  readonly library: boolean;
  /** From the map's `sourcesContent` or else a local file. */
  text(): SourceText | undefined;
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
  /** Visits each mapped stretch of generated columns. The last one of a line has no end. */
  eachSpan(
    visit: (source: OriginalSource, line: number, start: number, end: number | undefined) => void,
  ): void;
}

interface MapOrigin {
  readonly scriptUrl: string;
  /** What the map's sources are relative to. */
  readonly mapUrl: string;
  readonly files: LocalFiles | undefined;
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

function sourcesOf(map: MapFields, { scriptUrl, mapUrl, files }: MapOrigin): OriginalSource[] {
  const root = stringOf(map.field('sourceRoot'))?.replace(/[^/]$/, '$&/') ?? '';
  const ignored = new Set(listOf(map.field('ignoreList') ?? map.field('x_google_ignoreList')));
  return listOf(map.field('sources')).map((source, index) => {
    const path = root + (stringOf(source) ?? '');
    const file = originalFile(path, scriptUrl);
    const text = lazy(() => {
      const content = map.sourceContent(index) ?? files?.source(resolveUrl(path, mapUrl));
      return content === undefined ? undefined : new SourceText(file, content);
    });
    return { file, library: ignored.has(index) || isLibraryPath(file), text };
  });
}

function flatMap(map: MapFields, origin: MapOrigin): SourceMap {
  const sources = sourcesOf(map, origin);
  const names = lazy(() => listOf(map.field('names')));
  const mappings = lazy(() => new Mappings(stringOf(map.field('mappings')) ?? ''));
  return {
    sources,
    eachSpan(visit) {
      decode(mappings().text).forEach((segments, line) => {
        segments.forEach(([start, index = -1], at) => {
          if (sources[index]) visit(sources[index], line, start, segments[at + 1]?.[0]);
        });
      });
    },
    mappingAt(line, column, step = 0) {
      const segment = mappings().segmentAt(line, column, step);
      if (!segment || segment.length === 1 || !sources[segment[1]]) return undefined;
      return {
        generatedColumn: segment[0],
        source: sources[segment[1]],
        line: segment[2],
        column: segment[3],
        name: () => (segment.length === 5 ? stringOf(names()[segment[4]]) : undefined),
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
  return {
    sources: sections.flatMap(({ map }) => map.sources),
    eachSpan(visit) {
      // Sections can share a line, so a section's last span does not run to the end of it.
      for (const section of sections) {
        section.map.eachSpan((source, line, start, end) =>
          visit(source, section.line + line, start, end ?? start),
        );
      }
    },
    mappingAt(line, column, step) {
      const startsAfter = (at: number) => (sections[at].line - line || sections[at].column - column) > 0;
      const section = sections[firstIndex(sections.length, startsAfter) - 1];
      if (!section) return undefined;
      const shift = line === section.line ? section.column : 0;
      const mapping = section.map.mappingAt(line - section.line, column - shift, step);
      return mapping && { ...mapping, generatedColumn: mapping.generatedColumn + shift };
    },
  };
}

/** Undefined for JSON that names no source. Nothing but the list of sources is read until a lookup. */
export function readSourceMap(fields: MapFields, origin: MapOrigin): SourceMap | undefined {
  const sections = listOf(fields.field('sections'));
  const map = sections.length > 0 ? indexMap(sections, origin) : flatMap(fields, origin);
  return map.sources.length > 0 ? map : undefined;
}
