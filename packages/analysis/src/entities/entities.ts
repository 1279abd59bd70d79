import type { Trace } from '@tracebrief/trace';
import { lazy } from '@tracebrief/trace/internal';
import { cached } from '../cached.js';

/** Who serves a URL: a company or product that third-party-web lists, a browser extension, or a domain. */
export interface Entity {
  readonly name: string;
  /** third-party-web's category (`ad`, `analytics`, `cdn`, ...) or `extension`. Undefined for a bare domain. */
  readonly category: string | undefined;
  /** Serves none of the pages that the tab showed. */
  readonly thirdParty: boolean;
}

export interface Entities {
  /** The same object for all URLs of one entity. Undefined for a URL with no host, and outside page traces. */
  of(url: string): Entity | undefined;
}

type Identity = Omit<Entity, 'thirdParty'>;

const SCHEME_AND_HOST = /^(https?|chrome-extension):\/\/(?:[^/?#]*@)?(\[[^\]]*\]|[^/:?#]+)/;
const IPV4 = /^[\d.]+$/;
const COUNTRY_SUFFIX = /\.(?:gov|com|co|ne)\.\w\w$/;

/** third-party-web's rule, not the Public Suffix List, so that hosts are grouped as in DevTools. */
function rootDomain(host: string): string {
  const labels = COUNTRY_SUFFIX.test(host) ? 3 : 2;
  return IPV4.test(host) ? host : host.split('.').slice(-labels).join('.');
}

function identify(host: string, byDomain: ReadonlyMap<string, Identity>): Identity {
  const root = rootDomain(host);
  let known = byDomain.get(host) ?? byDomain.get(`*.${host}`);
  for (let rest = host; !known && rest.length > root.length; ) {
    rest = rest.slice(rest.indexOf('.') + 1);
    known = byDomain.get(`*.${rest}`);
  }
  return known ?? { name: root, category: undefined };
}

export async function loadEntities(trace: Trace): Promise<Entities> {
  if (trace.kind !== 'page') return { of: () => undefined };
  const { knownEntities } = await import('./known.js');
  const byDomain = lazy(() => {
    const index = new Map<string, Identity>();
    for (const entity of knownEntities) for (const domain of entity.domains) index.set(domain, entity);
    return index;
  });

  function identityOf(url: string): Identity | undefined {
    const [, scheme, host] = SCHEME_AND_HOST.exec(url) ?? [];
    if (!host) return undefined;
    return scheme === 'chrome-extension' ? { name: host, category: 'extension' } : identify(host, byDomain());
  }

  const firstParties = lazy(() => {
    const { url = '', navigations } = trace.page;
    const visited = navigations.filter(({ kind }) => kind !== 'none').map((navigation) => navigation.url);
    const urls = visited.length > 0 ? visited : [url];
    return new Set(urls.flatMap((each) => identityOf(each)?.name ?? []));
  });
  const byName = new Map<string, Entity>();
  const byUrl = new Map<string, Entity | undefined>();

  function entityOf(url: string): Entity | undefined {
    const identity = identityOf(url);
    if (!identity) return undefined;
    const { name, category } = identity;
    // Where the trace does not say which page it shows, only a listed entity is known to be someone else.
    const thirdParty = firstParties().size > 0 ? !firstParties().has(name) : category !== undefined;
    return cached(byName, name, () => ({ name, category, thirdParty }));
  }

  return { of: (url) => cached(byUrl, url, () => entityOf(url)) };
}
