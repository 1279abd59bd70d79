import type { NetworkRequest } from '@tracebrief/trace';
import { ms } from '../../text/index.js';
import type { Voice } from '../voice.js';
import { sentences, type Wording } from '../work/wording.js';

/** The module that imports a script. A request that running code sends has a stack, and an `import` has none. */
export function importerOf({ resourceType, initiator }: NetworkRequest): NetworkRequest | undefined {
  const isImport = resourceType === 'Script' && initiator.request?.resourceType === 'Script';
  return isImport && initiator.stack.length === 0 ? initiator.request : undefined;
}

/**
 * A slow response that the page's code waits for before it renders. Not waiting is often the easier fix, and for
 * another site's server the only one. Undefined for a file that the page cannot start without.
 */
export function awaitedText(
  voice: Voice,
  request: NetworkRequest,
  time: number,
  server: Wording,
): Wording | undefined {
  const { resourceType, url } = request;
  const importer = importerOf(request);
  if (!importer && !/^(?:Fetch|XHR|Document)$/.test(resourceType)) return undefined;
  const what = importer ? 'the import of ' : resourceType === 'Document' ? 'the iframe ' : '';
  const notWaiting = importer
    ? 'load it with import() when it is needed'
    : 'do not await it: render first, and fill in what it brings later';
  return {
    title: `The content waits for ${what}${voice.url(url)}, whose server takes ${ms(time)} to answer`,
    detail: importer ? `It is imported by ${voice.request(importer)}` : server.detail,
    fix: sentences(
      `If the first screen can do without it, ${notWaiting}.`,
      voice.session.analysis.code.ownership.isThirdParty(url)
        ? importer && 'Otherwise bundle or self-host it.'
        : 'Otherwise profile it on the server, cache it and ask for it earlier.',
    ),
  };
}
