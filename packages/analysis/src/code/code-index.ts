import type { CallSite, Frame, Trace } from '@tracebrief/trace';
import { lazy } from '@tracebrief/trace/internal';
import { cached } from '../cached.js';
import type { Entities } from '../entities/entities.js';
import { bundleOf } from './bundle.js';
import { sourceMapDiagnostics } from './diagnostics.js';
import { functionCode } from './function-code.js';
import { heldTexts } from './held-texts.js';
import type { LocalFiles } from './local-files.js';
import { isInMinifiedLine } from './minified.js';
import type { CodeIndex, CodeLocation } from './model.js';
import { createOwnership, type Side } from './ownership.js';
import {
  functionAround,
  functionPlace,
  functionSite,
  functionStartingAt,
  isModuleWrapper,
  mappedName,
  offsetOf,
  type Place,
  placeOf,
} from './resolve.js';
import { indexScripts } from './scripts.js';
import { ANONYMOUS, type FunctionName, type Outliner } from './syntax/model.js';

const TOP_LEVEL = '(top level)';

/** Minifiers keep the names of methods, and give out names of three characters at most. */
const unmangled = (name: string) => /[\w$]{4,80}$/.exec(name)?.[0];

interface CodeOptions {
  readonly files?: LocalFiles;
  readonly own?: readonly string[];
  readonly vendor?: readonly string[];
}

const named = (name: string): FunctionName => ({
  name: name || ANONYMOUS,
  anonymous: !name,
  within: undefined,
});

/** The parser takes 10 ms to load, which a trace with no text to read is spared. */
async function loadOutliner({ sources }: Trace, files: LocalFiles | undefined): Promise<Outliner> {
  const hasText =
    files || [sources.sourceMaps, sources.resources, sources.scripts].some(({ length }) => length > 0);
  return hasText
    ? (await import('./syntax/outline.js')).outline
    : () => ({ functions: [], errors: [], markup: [] });
}

export async function createCodeIndex(
  trace: Trace,
  entities: Entities,
  { files, ...patterns }: CodeOptions,
): Promise<CodeIndex> {
  const scripts = indexScripts(trace, files, await loadOutliner(trace, files));
  const ownership = createOwnership(trace, entities, scripts, patterns);
  const owners = new Map<Frame | CallSite, Side>();
  const locations = new Map<Frame | CallSite, CodeLocation>();
  const sketches = new Map<Frame, CodeLocation>();

  const ownerAt = (site: CallSite) => ownership.at(site, site.line >= 0);
  const ownerOf = (frame: Frame | CallSite): Side =>
    'kind' in frame
      ? cached(owners, frame, () => ownership.at(frame, functionSite(frame) !== undefined))
      : ownerAt(frame);

  function asServed(
    site: CallSite,
    { name, anonymous, within }: FunctionName,
    owner: Side,
    known: boolean,
  ): CodeLocation {
    const [line, column] = known ? [site.line + 1, site.column + 1] : [0, 0];
    return {
      name,
      anonymous,
      within,
      file: site.url,
      line,
      column,
      functionLine: line,
      url: site.url,
      owner,
      mapped: false,
    };
  }

  function located(site: CallSite, name: FunctionName, at: Omit<Place, 'text' | 'mapping'>, mapped: boolean) {
    const { file, line, column } = at;
    return { ...asServed({ ...site, line, column }, name, ownerAt(site), true), file, mapped };
  }

  /** Reading a script with no map is worth it only where it is the user's own and as they wrote it. */
  const isReadable = (site: CallSite) => !isInMinifiedLine(site) && ownership.ofScript(site.url) === 'own';

  function locateFunction(site: CallSite, parse: typeof functionStartingAt): CodeLocation {
    const script = scripts.at(site);
    const place = functionPlace(script, site);
    // In a script with a map, code that has no mapping is the bundler's, such as the function around it all.
    const isAsServed = script.map() ? !place.mapping : site.name || !isReadable(site);
    if (isAsServed) return located(site, named(site.name), place, false);
    if (place.inBody && isModuleWrapper(site)) return located(site, named(TOP_LEVEL), place, true);

    const listedName = place.mapping && !place.inBody ? mappedName(script, site) : undefined;
    // A library's source is large, so it is read only where neither the map nor V8 has the name.
    const libraryName = place.mapping?.source.library && (listedName ?? unmangled(site.name));
    if (libraryName) return located(site, named(libraryName), place, true);

    const text = place.mapping && !place.inBody ? place.text() : undefined;
    const declaration = text?.declarationAt(offsetOf(text, place) ?? -1);
    const found =
      text && declaration
        ? { text, span: { ...declaration, ...named(declaration.name) } }
        : parse(script, site);
    if (found) {
      const at = { file: found.text.file, ...found.text.positionAt(found.span.start) };
      return located(site, found.span, at, found.text.file !== site.url);
    }
    const name = named(listedName ?? site.name);
    return located(site, name, place, place.mapping !== undefined);
  }

  function locatePosition(site: CallSite): CodeLocation {
    if (!site.url || site.line < 0) return asServed(site, named(site.name), ownerAt(site), false);
    const script = scripts.at(site);
    const place = placeOf(script, site);
    const mapped = place.mapping !== undefined;
    const canRead = (mapped || (!script.map() && isReadable(site))) && place.text() !== undefined;
    const found = canRead ? functionAround(place) : undefined;
    const name = found?.span ?? named(site.name || (canRead ? TOP_LEVEL : ''));
    const functionLine = found ? found.text.positionAt(found.span.start).line + 1 : 0;
    return { ...located(site, name, place, mapped), functionLine };
  }

  function locateFrame(frame: Frame, parse = functionStartingAt): CodeLocation {
    const site = frame.url ? functionSite(frame) : undefined;
    if (site) return locateFunction(site, parse);
    const name = named(frame.name || (frame.url && frame.line === 0 ? TOP_LEVEL : ''));
    return asServed(frame, name, ownerOf(frame), false);
  }

  return {
    locate: (frame) =>
      cached(locations, frame, () => ('kind' in frame ? locateFrame(frame) : locatePosition(frame))),
    sketch: (frame) => cached(sketches, frame, () => locateFrame(frame, () => undefined)),
    locatePosition,
    ownerOf,
    fileOf: (frame) => functionPlace(scripts.at(frame), frame).file,
    functionCode: (thread, frame) => functionCode(scripts, thread, frame),
    texts: lazy(() => heldTexts(trace, scripts)),
    source({ url, file }) {
      const script = scripts.at({ url });
      return (file === url ? script : script.map()?.sources.find((source) => source.file === file))?.text();
    },
    ownership,
    bundle: (url) => bundleOf(scripts.at({ url })),
    diagnostics: () => sourceMapDiagnostics(trace, scripts, ownership),
  };
}
