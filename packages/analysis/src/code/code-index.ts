import type { CallSite, Frame, Trace } from '@tracebrief/trace';
import { lazy } from '@tracebrief/trace';
import { cached } from '../cached.js';
import type { Entities } from '../entities/entities.js';
import { bundleOf } from './bundle.js';
import { MINIFIED_COLUMN, sourceMapDiagnostics } from './diagnostics.js';
import { functionCode } from './function-code.js';
import { heldTexts } from './held-texts.js';
import type { CodeIndex, CodeLocation, LocalFiles, Owner } from './model.js';
import { createOwnership } from './ownership.js';
import {
  functionAround,
  functionSite,
  functionStartingAt,
  mappedName,
  offsetOf,
  type Place,
  placeOf,
} from './resolve.js';
import { indexScripts } from './scripts.js';
import { ANONYMOUS, type FunctionName } from './syntax/outline.js';

const TOP_LEVEL = '(top level)';

const NEAR_COLUMNS = 40;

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

export function createCodeIndex(
  trace: Trace,
  entities: Entities,
  { files, ...patterns }: CodeOptions,
): CodeIndex {
  const scripts = indexScripts(trace, files);
  const ownership = createOwnership(trace, entities, scripts, patterns);
  const owners = new Map<Frame | CallSite, Owner>();
  const locations = new Map<Frame | CallSite, CodeLocation>();

  const ownerAt = (site: CallSite) => ownership.at(site, site.line >= 0);
  const ownerOf = (frame: Frame | CallSite): Owner =>
    'kind' in frame
      ? cached(owners, frame, () => ownership.at(frame, functionSite(frame) !== undefined))
      : ownerAt(frame);

  function asServed(
    site: CallSite,
    { name, anonymous, within }: FunctionName,
    owner: Owner,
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
  const isReadable = (site: CallSite) =>
    site.column < MINIFIED_COLUMN && ownership.ofScript(site.url) === 'own';

  function locateFunction(site: CallSite): CodeLocation {
    const script = scripts.at(site);
    const place = placeOf(script, site);
    const mapped = script.map() !== undefined;
    if (!mapped && (site.name || !isReadable(site))) return located(site, named(site.name), place, false);

    // Far from any mapping is code that the bundler added, such as the function around a whole bundle.
    const nearest = place.mapping
      ? site.column
      : (placeOf(script, site, 1).mapping?.generatedColumn ?? Infinity);
    if (mapped && nearest - site.column > NEAR_COLUMNS) {
      return located(site, named(site.name), place, false);
    }
    // A library's source is large, so it is read only where neither the map nor V8 has the name.
    const libraryName = place.mapping?.source.library && (mappedName(script, site) ?? unmangled(site.name));
    if (libraryName) return located(site, named(libraryName), place, true);

    const text = place.mapping && place.text();
    const declaration = text?.declarationAt(offsetOf(text, place) ?? -1);
    const found =
      text && declaration
        ? { text, span: { ...declaration, ...named(declaration.name) } }
        : functionStartingAt(script, site);
    if (found) {
      const at = { file: found.text.file, ...found.text.positionAt(found.span.start) };
      return located(site, found.span, at, found.text.file !== site.url);
    }
    const name = named((place.mapping && mappedName(script, site)) ?? site.name);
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

  function locateFrame(frame: Frame): CodeLocation {
    const site = frame.url ? functionSite(frame) : undefined;
    if (site) return locateFunction(site);
    const name = named(frame.name || (frame.url && frame.line === 0 ? TOP_LEVEL : ''));
    return asServed(frame, name, ownerOf(frame), false);
  }

  return {
    locate: (frame) =>
      cached(locations, frame, () => ('kind' in frame ? locateFrame(frame) : locatePosition(frame))),
    locatePosition,
    ownerOf,
    fileOf: (frame) => placeOf(scripts.at(frame), frame).file,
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
