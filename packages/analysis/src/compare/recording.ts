// What a run is a recording of, and what it lacks.
import type { NetworkRequest } from '@tracebrief/trace';
import { originOf } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { baseName, withoutQuery } from '../code/paths.js';
import { neededFailures } from '../conditions/failed-request.js';
import { worstFor } from './metrics.js';
import type { Content, Fault, Setup } from './model.js';
import { requestId, stableUrl } from './stable-url.js';

/** Not icons, beacons and media, which a browser fetches or drops as it sees fit. */
const SHOWN = /^(?:Document|Script|Stylesheet|Fetch|XHR|Image|Font)$/;
const PASSWORD_FIELD = /<input\b[^<>]{0,500}\btype=["']?password/i;

function pathOf(url: string): string {
  const path = withoutQuery(url).slice(originOf(url).length);
  return (url.startsWith('file:') ? `/${baseName(path)}` : path).replace(/\/(?:index\.html?)?$/, '') || '/';
}

function pagesOf({ trace: { page } }: Analysis): string | undefined {
  const shown = page.navigations.filter(({ kind, url }) => kind !== 'soft' && originOf(url));
  // The tab may have been on any page before the first load.
  const urls = shown.some(({ kind }) => kind === 'hard')
    ? shown.slice(shown.findIndex(({ kind }) => kind === 'hard'))
    : shown;
  // A later page often has the id of what the steps created, as in /orders/8231.
  const paths = urls.map(({ url }, index) =>
    index === 0 ? pathOf(url) : pathOf(url).replace(/[^/]*\d[^/]*/g, '*'),
  );
  return [...new Set(paths)].join(' then ') || undefined;
}

export function setupOf(analysis: Analysis): Setup {
  const { kind, metadata, page } = analysis.trace;
  const title = metadata.field<string>('emulatedDeviceTitle');
  const screen = metadata.field<{ width: number; height: number }>('emulatedDevice');
  const network = metadata.field<{ latency: number; download: number }>('networkThrottlingConditions');
  const loads = page.navigations.some((navigation) => navigation.kind === 'hard');
  const interacts = page.interactions.length > 0;
  const withoutLoad = interacts ? 'interactions' : 'no load or interaction';
  return {
    kind,
    path: pagesOf(analysis),
    steps: loads ? (interacts ? 'a load and interactions' : 'a load') : withoutLoad,
    // A recorder that emulates or throttles says so. One that does not may say nothing.
    device: (typeof title === 'string' && title) || 'desktop',
    screen: screen?.width ? `${Number(screen.width)}x${Number(screen.height)}` : undefined,
    'cpu-throttling': `${metadata.cpuThrottling ?? 1}x`,
    'network-throttling': metadata.networkThrottling ?? 'No throttling',
    'network-conditions': network?.latency
      ? `${Number(network.latency)} ms, ${Number(network.download)} B/s`
      : undefined,
  };
}

export function contentOf(analysis: Analysis): Content {
  const { page, sources } = analysis.trace;
  const scripts = page.requests.filter(
    ({ resourceType, url }) => resourceType === 'Script' && !analysis.code.ownership.isThirdParty(url),
  );
  return {
    paintSize: worstFor(analysis, 'lcp')?.lcp?.size,
    scripts: [...new Set(scripts.map(({ url }) => stableUrl(analysis, url)))],
    asksForPassword: sources.resources.some(
      ({ mimeType, text }) => mimeType === 'text/html' && PASSWORD_FIELD.test(text()),
    ),
  };
}

export function faultsOf(analysis: Analysis): Fault[] {
  const { navigations, requests } = analysis.trace.page;
  const loads = navigations.filter(({ kind }) => kind === 'hard');
  const hasLcp = loads.length === 0 || loads.some(({ lcp }) => lcp);
  const metric = loads.some(({ fcp }) => fcp !== undefined) ? 'lcp' : 'fcp';
  const paints: Fault[] = hasLcp
    ? []
    : [{ id: metric, subject: { type: 'lostPaint', metric }, lacks: 'page' }];

  const needed = new Set(neededFailures(analysis));
  const lacks = (request: NetworkRequest): Fault['lacks'] => {
    if (needed.has(request)) return /^(?:Fetch|XHR)$/.test(request.resourceType) ? 'data' : 'page';
    return (request.status ?? 0) >= 400 ? 'extra' : 'cancelled';
  };
  const failures = requests
    .filter(({ failed, status = 0, resourceType }) => (failed || status >= 400) && SHOWN.test(resourceType))
    .map(
      (request): Fault => ({
        id: requestId(analysis, request.url, 'bytes'),
        subject: { type: 'failedRequest', url: request.url, status: request.status ?? null },
        lacks: lacks(request),
      }),
    );
  return [...new Map(failures.map((fault) => [fault.id, fault])).values(), ...paints];
}
