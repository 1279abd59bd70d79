import { text } from 'node:stream/consumers';
import type { CDPSession, HTTPRequest, HTTPResponse, Page } from 'puppeteer-core';
import { readStream } from './tracing.js';

const MAP_TIMEOUT_MS = 15_000;

/** Returns a function that reads the HTML and CSS of the page as it then stands, for `metadata.resources`. */
export function watchResources(page: Page, session: CDPSession) {
  const responses = new Map<string, HTTPResponse>();
  const finished = (request: HTTPRequest) => {
    const response = request.response();
    if (response && /^(document|stylesheet)$/.test(request.resourceType())) {
      responses.set(request.url().split('#')[0], response);
    }
  };
  page.on('requestfinished', finished);

  return async () => {
    const trees = [(await session.send('Page.getResourceTree')).frameTree];
    const collected = [];
    for (const { frame, resources, childFrames = [] } of trees) {
      trees.push(...childFrames);
      for (const { url, mimeType } of [frame, ...resources]) {
        // The browser may have dropped the body, and the trace is whole without it.
        const content = await responses
          .get(url)
          ?.text()
          .catch(() => undefined);
        if (content) collected.push({ url, frame: frame.id, content, mimeType });
      }
    }
    return collected;
  };
}

/** Entries for `metadata.sourceMaps`. The page's own session fetches them, so its cookies and proxy apply. */
export async function collectSourceMaps(
  session: CDPSession,
  frameId: string,
  mapUrls: Map<string, string>,
  warn: (message: string) => void,
) {
  const entries = await Promise.all(
    [...mapUrls].map(async ([url, sourceMapUrl]) => ({
      url,
      sourceMapUrl,
      sourceMap: await fetchSourceMap(session, frameId, sourceMapUrl).catch(() => undefined),
    })),
  );
  const missing = entries.filter(({ sourceMap }) => !sourceMap);
  if (missing.length > 0) {
    const others = missing.length > 1 ? ` and ${missing.length - 1} more` : '';
    warn(
      `Could not load the source map ${missing[0].sourceMapUrl}${others}. Pass --source-maps when you read the trace.`,
    );
  }
  return entries.filter(({ sourceMap }) => sourceMap);
}

async function fetchSourceMap(
  session: CDPSession,
  frameId: string,
  url: string,
): Promise<object | undefined> {
  const { resource } = await session.send(
    'Network.loadNetworkResource',
    { frameId, url, options: { disableCache: false, includeCredentials: true } },
    { timeout: MAP_TIMEOUT_MS },
  );
  if (!resource.stream) return undefined;
  // The source map standard lets a server put this line first, against script inclusion.
  const map = JSON.parse((await text(readStream(session, resource.stream))).replace(/^\)\]\}'.*/, ''));
  return map.mappings !== undefined || map.sections ? map : undefined;
}
