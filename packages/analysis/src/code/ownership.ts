import type { CallSite, Trace } from '@tracebrief/trace';
import { lazy, originOf } from '@tracebrief/trace';
import { cached } from '../cached.js';
import type { Entities, Entity } from '../entities/entities.js';
import type { Owner } from './model.js';
import { isLibraryPath } from './paths.js';
import { mappingAt, type Scripts } from './scripts.js';

/** Kinds of entity that serve their customers' files. An unlisted domain has no category. */
const CARRIERS = new Set([undefined, 'cdn', 'hosting', 'other']);
/** A published package on a public CDN. */
const PACKAGE_URL = /\/(?:npm|ajax\/libs)\/|\/[^/]+@(?:\d|latest)/;

export interface Ownership {
  /** Who serves a script, whatever it bundles. */
  ofScript(url: string): Owner;
  /** Who wrote the code at a position, or the script as a whole where there is none. */
  at(site: CallSite, hasPosition: boolean): Owner;
}

export function createOwnership(
  trace: Trace,
  entities: Entities,
  scripts: Scripts,
  _patterns?: { own?: readonly string[]; vendor?: readonly string[] },
): Ownership {
  const mayCarry = (url: string, entity: Entity) => CARRIERS.has(entity.category) && !PACKAGE_URL.test(url);

  /** Origins on another domain that serve the site's own bundles, as a CDN does. */
  const assetOrigins = lazy(() => {
    const { sources, page } = trace;
    const urls = new Set([...sources.scripts, ...sources.sourceMaps].map(({ url }) => url));
    const siteServesScripts = [...urls].some(
      (url) => entities.of(url)?.thirdParty === false && /\.m?js\b/.test(url) && url !== page.url,
    );
    const origins = new Set<string>();
    for (const url of urls) {
      const entity = entities.of(url);
      if (!entity?.thirdParty || origins.has(originOf(url)) || !mayCarry(url, entity)) continue;
      const script = scripts.at({ url });
      // A site that serves no script itself keeps its code elsewhere, and a build that names a map is the sign.
      if (script.hasMap() || (script.namesMap() && !siteServesScripts)) origins.add(originOf(url));
    }
    return origins;
  });

  const scriptOwners = new Map<string, Owner>();
  const ofScript = (url: string): Owner =>
    cached(scriptOwners, url, () => {
      if (!url) return 'builtin';
      const entity = entities.of(url);
      const isForeign =
        entity?.thirdParty &&
        !(mayCarry(url, entity) && (assetOrigins().has(originOf(url)) || scripts.at({ url }).hasMap()));
      if (isForeign) return 'thirdParty';
      return isLibraryPath(url) ? 'library' : 'own';
    });

  const soleOwners = new Map<unknown, Owner | undefined>();
  return {
    ofScript,
    at(site, hasPosition) {
      const owner = ofScript(site.url);
      if (owner !== 'own') return owner;
      const script = scripts.at(site);
      const map = script.map();
      if (!map) return owner;
      // The list of sources settles it for most chunks, and then their mappings are never decoded.
      const sole = cached(soleOwners, map, () => {
        const libraries = map.sources.filter(({ library }) => library).length;
        return libraries === 0 ? 'own' : libraries === map.sources.length ? 'library' : undefined;
      });
      if (sole || !hasPosition) return sole ?? owner;
      // Code that no mapping covers is what the bundler added.
      const mapping = mappingAt(script, site) ?? (site.column < 40 ? mappingAt(script, site, 1) : undefined);
      return mapping?.source.library === false ? 'own' : 'library';
    },
  };
}
