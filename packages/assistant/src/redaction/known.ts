import type { NetworkRequest, Trace } from '@tracebrief/trace';
import { lazy, originOf, withoutFragment } from '@tracebrief/trace/internal';

/** What a trace says about its own URLs, which their text alone does not. Each is worked out on first use. */
export interface Known {
  /** In an order that is the same in every process. */
  urls(): Iterable<string>;
  /** Whether a word is a part of a host's name, or of the file name of a script, stylesheet, image or font. */
  isPublicName(word: string): boolean;
  /** Whether the page requested a path that starts so. It tells the route `/home/feed` from a home folder. */
  isRoute(start: string): boolean;
  /** Whether a server wrote this file for one visitor: a document, as against a script or a stylesheet. */
  isDocument(url: string): boolean;
}

/** The end of the name of a script, its source or its map, a stylesheet, an image or a font. */
export const ASSET_EXTENSION =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|wasm|map|s?css|less|avif|webp|png|jpe?g|gif|svg|ico|woff2?|[ot]tf|eot)/;

const ASSET_TYPE = /^(?:image|font)\/|script|css|font|wasm/;

const isAsset = ({ mimeType, resourceType }: NetworkRequest) =>
  mimeType ? ASSET_TYPE.test(mimeType) : /^(?:Script|Stylesheet|Image|Font)$/.test(resourceType);

const pathOf = (url: string) => url.slice(originOf(url).length).split(/[?#]/, 1)[0];
const fileNameOf = (url: string) => pathOf(url).slice(pathOf(url).lastIndexOf('/') + 1);

export function knownOf({ page, sources }: Trace): Known {
  function* urls(): Iterable<string> {
    for (const request of page.requests) {
      for (const { url } of request.redirects) yield url;
      yield request.url;
    }
    for (const { url } of [...page.navigations, ...sources.scripts]) yield url;
  }
  const served = lazy(() => [...urls()].filter((url) => url.startsWith('http')));

  const publicNames = lazy(() => {
    const assets = page.requests.filter((request) => request.url.startsWith('http') && isAsset(request));
    const names = [...served().map(originOf), ...assets.map(({ url }) => fileNameOf(url))];
    return new Set(names.flatMap((name) => [name, ...name.split(/[^\w+-]+/)]));
  });
  const routes = lazy(() => new Set(served().map((url) => pathOf(url).split('/', 3).join('/'))));
  const documents = lazy(() => {
    const held = sources.resources.filter(({ mimeType, url }) =>
      mimeType ? !ASSET_TYPE.test(mimeType) : !/\.(?:css|m?js)$/.test(pathOf(url)),
    );
    const requested = page.requests.filter(({ mimeType }) => /html|json/.test(mimeType));
    return new Set([...held, ...requested, ...page.navigations].map(({ url }) => withoutFragment(url)));
  });

  return {
    urls,
    isPublicName: (word) => publicNames().has(word),
    isRoute: (start) => routes().has(start),
    isDocument: (url) => documents().has(withoutFragment(url)),
  };
}
