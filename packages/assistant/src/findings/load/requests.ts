import type { NetworkRequest } from '@tracebrief/trace';
import { originOf } from '@tracebrief/trace/internal';
import { bytes, ms, percent, plural, sum } from '../../text/index.js';
import type { Voice } from '../voice.js';
import type { LoadWording, LoadWordings } from './wording.js';

const MOST_NAMED = 2;
const MOST_HOPS = 6;

export function someOf(voice: Voice, requests: readonly NetworkRequest[]): string {
  const named = requests.slice(0, MOST_NAMED).map(voice.request).join(', ');
  return requests.length > MOST_NAMED ? `${named} and ${requests.length - MOST_NAMED} more` : named;
}

const isDocument = ({ resourceType }: NetworkRequest) => resourceType === 'Document';

const SERVER_FIXES: Record<string, string> = {
  Document:
    'Profile this response on the server and cache it. Stream the page: send the <head> and a shell before the slow data is ready.',
  Fetch:
    'Profile this endpoint on the server and cache it. Ask for it earlier, and show the page without it meanwhile.',
  file: 'Serve it from a cache or a CDN, as a file that is built beforehand.',
};

const serverFix = ({ resourceType }: NetworkRequest) =>
  SERVER_FIXES[resourceType === 'XHR' ? 'Fetch' : resourceType] ?? SERVER_FIXES.file;

const SHRINK: Record<string, string> = {
  Image: 'Resize it to its displayed size, with a srcset, and compress it as AVIF or WebP.',
  Script:
    'Split the bundle: import only the parts that are used, and load the rest lazily with import() after the first paint.',
  Stylesheet:
    'Remove the unused rules and inlined files, inline the critical ones and load the rest without blocking.',
  Font: 'Subset it to the characters that are used, and serve it as WOFF2.',
  Document: 'Send less HTML before the content: move inline data, styles and images out of it.',
  data: 'Send only the fields and rows that the first screen needs, and paginate the rest.',
};

const download: LoadWording<'download'> = (
  voice,
  { request, others, isUncompressed, targetBytes, packages },
  time,
) => {
  const weight = request.transferBytes + sum(others, (other) => other.transferBytes);
  const subject = `${voice.url(request.url)}${others.length > 0 ? ` and ${others.length} more` : ''}`;
  const parts = packages
    .slice(0, MOST_NAMED)
    .map(({ name, share }) => `${voice.text(name)} is ${percent(share)}`);
  const shrink = SHRINK[request.resourceType] ?? SHRINK.data;
  return {
    title: `${subject} (${bytes(weight)}${isUncompressed ? ', uncompressed' : ''}) ${others.length > 0 ? 'take' : 'takes'} ${time} to download`,
    detail: [parts.length > 0 && `${parts.join(' and ')} of it`, `The saving assumes ${bytes(targetBytes)}`]
      .filter(Boolean)
      .join('. '),
    fix: isUncompressed ? `Compress it with gzip or Brotli. ${shrink}` : shrink,
  };
};

export const REQUEST_WORDINGS = {
  redirects: (voice, { request: { url, redirects } }, time) => ({
    title: `${plural(redirects.length, 'redirect')} before ${voice.url(url)} ${redirects.length === 1 ? 'takes' : 'take'} ${time}`,
    detail: `From ${redirects
      .slice(0, MOST_HOPS)
      .map((hop) => `${voice.url(hop.url)} ${ms(hop.end - hop.start)}`)
      .join(' > ')}`,
    fix: 'Link directly to the final URL, or collapse the redirects into one at the edge.',
  }),
  server: (voice, { request }, time) => ({
    title: `The server${isDocument(request) ? ` at ${voice.text(originOf(request.url))}` : ''} takes ${time} to answer ${voice.url(request.url)}`,
    detail:
      request.network?.earlyHints === undefined
        ? undefined
        : 'It sends early hints at once, so TTFB looks short',
    fix: serverFix(request),
  }),
  stall: (voice, { request }, time) => ({
    title: `The server stalls for ${time} while it streams ${voice.url(request.url)}`,
    detail: `Its ${bytes(request.transferBytes)} would arrive in a moment, so the rest was not ready`,
    fix: 'Profile and cache what the server waits for after its first flush, or send the main content before that slow part.',
  }),
  serviceWorker: (voice, { request }, time) => ({
    title: `The service worker takes ${time} to answer ${voice.url(request.url)}`,
    fix: 'Respond first and do the rest afterwards, in waitUntil. Answer from the cache, or turn on navigation preload.',
  }),
  connection: (voice, { request: { url, protocol }, rivals, rivalsBy }, time) =>
    rivals.length === 0
      ? {
          title: `${voice.url(url)} waits ${time} for a new connection`,
          fix: 'Add <link rel="preconnect"> for its origin, or serve it from one that is already connected.',
        }
      : {
          title: `${voice.url(url)} waits ${time} in the queue${protocol && ` (${voice.text(protocol.replace(/^http/, 'HTTP'))})`}`,
          detail: `The origin's connections are held by ${someOf(voice, rivals)}${rivalsBy ? `, sent by ${voice.caller(rivalsBy)}` : ''}`,
          fix: `Send it before the others with a high priority, and load those lazily or fewer at once.${protocol.startsWith('http/1') ? ' HTTP/2 lifts the limit of six connections an origin.' : ''}`,
        },
  crowded: (voice, { request, rivals, rivalsBy }, time) => ({
    title: `${voice.url(request.url)} (${bytes(request.transferBytes)}) takes ${time} to download, crowded out by ${plural(rivals.length, 'other download')}`,
    detail: `It shares the bandwidth with ${bytes(sum(rivals, (rival) => rival.transferBytes))} in ${someOf(voice, rivals)}${rivalsBy ? `, sent by ${voice.caller(rivalsBy)}` : ''}`,
    fix: `${rivals[0].isLinkPreload ? 'Remove the preloads of the others' : rivals[0].resourceType === 'Image' ? 'Give the others loading="lazy"' : 'Load the others later, or lazily'}, and give this one fetchpriority="high".`,
  }),
  download,
  retries: (voice, { requests: [first, ...again], hasFailed }, time) => ({
    title: `${voice.url(first.url)} ${hasFailed ? `fails${first.status ? ` with ${first.status}` : ''} and is retried` : 'is polled again'} ${plural(again.length, 'time')}, which takes ${time}`,
    fix: hasFailed
      ? 'Do not retry an answer that will not change, such as a 401 or a 404, and show the page without waiting for this request.'
      : 'Show the page without waiting for it, or have the server answer when it is ready.',
  }),
  waterfall: (voice, { requests, modules, widest }) => {
    const scripts = requests.filter(({ resourceType }) => resourceType === 'Script').length;
    const range = `from ${voice.url(requests[0].url)} to ${voice.url(requests[requests.length - 1].url)}`;
    return scripts === requests.length
      ? {
          title: `A waterfall of imports loads ${Math.max(modules, requests.length)} modules, ${requests.length} deep, ${range}`,
          detail:
            widest && widest.imports > MOST_HOPS
              ? `${voice.request(widest.request)} imports ${widest.imports} of them`
              : undefined,
          fix: 'Bundle them and import only what is used, or list them in the HTML with <link rel="modulepreload"> so that they load in parallel.',
        }
      : {
          title: `A waterfall of ${requests.length} requests runs one after another, ${range}`,
          fix: `Start them in parallel (Promise.all) or preload them, or combine them into one response on the server.${scripts > 0 ? ' Fetch the data beside the lazy chunk, not from inside it.' : ''}`,
        };
  },
} satisfies Partial<LoadWordings>;
