import type { CallSite, Trace } from '@tracebrief/trace';
import { lazy, originOf } from '@tracebrief/trace/internal';
import { cached } from '../cached.js';
import type { Entities, Entity } from '../entities/entities.js';
import { STACKS } from '../stacks/index.js';
import type { Part, Stack } from '../stacks/model.js';
import { functionMapping } from './function-mapping.js';
import { isPublishedBuild, isVendorPath, packageNamedBy, packageOf } from './packages.js';
import { isRuntimePath } from './paths.js';
import { mappingAt, type Scripts, type ServedScript } from './scripts.js';
import { stretchesOf } from './stretches.js';

/** Whose code something is. */
export interface Owner {
  /**
   * `app`: the user's. `package`: a dependency. `framework`: one that renders components. `bundler`: what loads
   * modules. `thirdParty`: another site's script. `tooling`: what a recorder injected. `runtime`: built in.
   */
  readonly role:
    | 'app'
    | 'package'
    | 'framework'
    | 'bundler'
    | 'thirdParty'
    | 'extension'
    | 'tooling'
    | 'runtime';
  readonly package?: string;
  /** The stack that the package is part of. */
  readonly stack?: Stack;
  /** Who serves a third party's script or an extension's. */
  readonly entity?: Entity;
}

/**
 * An owner in brief. `own`: the user's code. `library`: dependencies and the runtime's modules. `thirdParty`: another
 * site's script. `builtin`: no script at all, as for native functions and the browser's own events.
 */
export type Side = 'own' | 'library' | 'thirdParty' | 'builtin';

/** Each is part of a URL, a source path or a package's name. `*` stands for any text. */
export interface OwnerPatterns {
  /** Code to treat as the user's. It wins over `vendor`. */
  readonly own?: readonly string[];
  /** Code to treat as a dependency. */
  readonly vendor?: readonly string[];
}

export interface Ownership {
  /** Who wrote the function that starts at a position, or the script as a whole where there is none. */
  ofFunction(site: CallSite, hasPosition: boolean): Owner;
  /** Who wrote the code at any position. */
  ofPosition(site: CallSite): Owner;
  /** Whether another site serves a URL. A site's own CDN and a public one's packages do not count. */
  isThirdParty(url: string): boolean;
  /** Who serves a script, whatever it bundles. */
  ofScript(url: string): Side;
  at(site: CallSite, hasPosition: boolean): Side;
}

const APP: Owner = { role: 'app' };
const BUNDLER: Owner = { role: 'bundler' };
const RUNTIME: Owner = { role: 'runtime' };
const TOOLING: Owner = { role: 'tooling' };

const SIDES: Record<Owner['role'], Side> = {
  app: 'own',
  package: 'library',
  framework: 'library',
  bundler: 'library',
  tooling: 'library',
  runtime: 'library',
  thirdParty: 'thirdParty',
  extension: 'thirdParty',
};

const INJECTED = /^(?:pptr:|debugger:|__(?:puppeteer|playwright)|_lighthouse-eval\.js)/;
/** Kinds of entity that serve their customers' files. An unlisted domain has no category. */
const CARRIERS = new Set([undefined, 'cdn', 'hosting', 'other']);
/** Where the usual bundlers put an app. */
const BUILD_OUTPUT = /\/(?:_next\/static|_nuxt|_app\/immutable|static\/js|assets)\/.*[-.][\w-]{8,}\.m?js/;
/** A shorter name is part of too many others. */
const SHORTEST_BRAND = 4;

const PARTS = STACKS.flatMap((stack) => stack.parts.map((part) => ({ stack, part })));

function matcherOf(patterns: readonly string[] = []): (text: string) => boolean {
  const pieces = patterns.filter(Boolean).map((pattern) => pattern.split('*'));
  return (text) =>
    pieces.some((each) => {
      let from = 0;
      return each.every((piece) => {
        const at = text.indexOf(piece, from);
        from = at + piece.length;
        return at >= 0;
      });
    });
}

function partOwner(test: (part: Part) => boolean | undefined, name?: string): Owner | undefined {
  const found = PARTS.find(({ part }) => test(part));
  return found && { role: found.part.role, package: name ?? found.part.name, stack: found.stack };
}

const packageOwner = (name: string): Owner =>
  partOwner(({ packages }) => packages?.test(name), name) ?? { role: 'package', package: name };

/** What a path alone says, for a script or an original file. */
function pathOwner(path: string): Owner | undefined {
  const name = packageOf(path);
  const known = partOwner(({ paths }) => paths?.test(path));
  if (known) return known;
  if (name) return packageOwner(name);
  return isRuntimePath(path) ? RUNTIME : undefined;
}

export function createOwnership(
  trace: Trace,
  entities: Entities,
  scripts: Scripts,
  patterns: OwnerPatterns = {},
): Ownership {
  const [isOwn, isVendor] = [matcherOf(patterns.own), matcherOf(patterns.vendor)];
  const scriptUrls = lazy(() => [
    ...new Set([...trace.sources.scripts, ...trace.sources.sourceMaps].map(({ url }) => url)),
  ]);
  const mayCarry = (url: string, entity: Entity) => CARRIERS.has(entity.category) && !packageOf(url);

  /** Origins on another domain that serve the site's own bundles, as a CDN does. */
  const assetOrigins = lazy(() => {
    const siteServesScripts = scriptUrls().some(
      (url) => entities.of(url)?.thirdParty === false && /\.m?js\b/.test(url) && url !== trace.page.url,
    );
    const origins = new Set<string>();
    for (const url of scriptUrls()) {
      const entity = entities.of(url);
      if (!entity?.thirdParty || origins.has(originOf(url)) || !mayCarry(url, entity)) continue;
      const script = scripts.at({ url });
      // A site that serves no script itself keeps its code elsewhere, and a bundler's output is the sign.
      const isBuild = !siteServesScripts && (script.namesMap() || BUILD_OUTPUT.test(url));
      if (script.hasMap() || isBuild) origins.add(originOf(url));
    }
    return origins;
  });

  /** `acme` for acme.com, whose files are often on acme-cdn.net or acme.cloudfront.net. */
  const brand = lazy(() => {
    const site = entities.of(trace.page.navigations.at(-1)?.url ?? trace.page.url ?? '');
    const [name = ''] = site && !site.category ? site.name.split('.') : [];
    return name.length >= SHORTEST_BRAND ? name : undefined;
  });

  function isThirdParty(url: string): boolean {
    const entity = entities.of(url);
    if (!entity?.thirdParty || isOwn(url) || packageOf(url)) return false;
    if (!mayCarry(url, entity)) return true;
    const [name, origin] = [brand(), originOf(url)];
    const isBranded = name !== undefined && origin.split(/[/.]/).some((label) => label.startsWith(name));
    return !(isBranded || assetOrigins().has(origin) || scripts.at({ url }).hasMap());
  }

  /** Undefined for a script whose parts may have several owners. */
  function wholeOwner(url: string): Owner | undefined {
    if (!url) return RUNTIME;
    if (INJECTED.test(url)) return TOOLING;
    const entity = entities.of(url);
    if (entity?.category === 'extension') return { role: 'extension', entity };
    return !isVendor(url) && isThirdParty(url) ? { role: 'thirdParty', entity } : undefined;
  }

  /** The owner of whatever in a script is not known to be someone else's. */
  function restOwner(url: string): Owner {
    if (isOwn(url)) return APP;
    const known = pathOwner(url);
    if (known) return known;
    const script = scripts.at({ url });
    const isFile = trace.kind === 'page' && /\.m?js(?:[?#]|$)/.test(url);
    // A script with a map is seldom a library's own build, and its text is costly to decode.
    const mayBePublished = isFile && (!script.hasMap() || /[.-](?:min|umd|bundle)\./.test(url));
    const isLibrary =
      isVendor(url) ||
      url.includes('/node_modules/') ||
      (isFile && isVendorPath(url)) ||
      (mayBePublished && isPublishedBuild(url, script.text()?.text ?? ''));
    return isLibrary ? packageOwner(packageNamedBy(url)) : APP;
  }

  const byUrl = new Map<string, { isWhole: boolean; owner: Owner }>();
  const scriptOwner = (url: string) =>
    cached(byUrl, url, () => {
      const whole = wholeOwner(url);
      return { isWhole: whole !== undefined, owner: whole ?? restOwner(url) };
    });

  const bySource = new Map<object, Owner>();
  const sourceOwner = (source: { file: string; library: boolean }, rest: Owner) =>
    cached(bySource, source, (): Owner => {
      const { file, library } = source;
      if (isOwn(file)) return APP;
      // The entry that a bundler makes up has no file.
      if (!file) return BUNDLER;
      const known = pathOwner(file);
      if (known || rest !== APP) return known ?? rest;
      return library || isVendor(file) || isVendorPath(`/${file}`) ? packageOwner(packageNamedBy(file)) : APP;
    });

  const stretches = new Map<ServedScript, ReturnType<typeof stretchesOf>>();
  function unmappedOwner(script: ServedScript, site: CallSite, rest: Owner): Owner {
    // A profile's files are as they were written, and a prebuilt app answers for the framework inside it.
    const isMixed = trace.kind === 'page' && (rest === APP || isVendorPath(site.url) || isVendor(site.url));
    const text = isMixed && rest.stack === undefined ? script.text() : undefined;
    const offset = text?.offsetAt(site.line, site.column);
    if (!text || offset === undefined) return rest;
    const found = cached(stretches, script, () => stretchesOf(text.text)).find(
      ({ start, end }) => start <= offset && offset <= end,
    );
    return (found && partOwner((part) => part === found.part)) ?? rest;
  }

  const soleOwners = new Map<unknown, Owner | undefined>();
  function ownerAt(site: CallSite, place: 'none' | 'function' | 'position'): Owner {
    const { isWhole, owner } = scriptOwner(site.url);
    if (isWhole) return owner;
    const script = scripts.at(site);
    const map = script.map();
    if (!map) return place === 'none' ? owner : unmappedOwner(script, site, owner);
    // The list of sources settles it for most chunks, and then their mappings are never decoded.
    const sole = cached(soleOwners, map, () => {
      const [first, ...others] = map.sources.map((source) => sourceOwner(source, owner));
      return others.every(({ role, package: name }) => role === first.role && name === first.package)
        ? first
        : undefined;
    });
    if (sole || place === 'none') return sole ?? owner;
    const mapping = place === 'position' ? mappingAt(script, site) : functionMapping(script, site).mapping;
    // Code that no mapping covers is what the bundler added.
    return mapping ? sourceOwner(mapping.source, owner) : BUNDLER;
  }

  const sideOf = (url: string, { role }: Owner) => (url ? SIDES[role] : 'builtin');
  const ofFunction = (site: CallSite, hasPosition: boolean) =>
    ownerAt(site, hasPosition ? 'function' : 'none');
  return {
    ofFunction,
    ofPosition: (site) => ownerAt(site, site.line >= 0 ? 'position' : 'none'),
    isThirdParty,
    ofScript: (url) => sideOf(url, scriptOwner(url).owner),
    at: (site, hasPosition) => sideOf(site.url, ofFunction(site, hasPosition)),
  };
}
