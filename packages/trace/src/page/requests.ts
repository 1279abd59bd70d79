import type { Untrusted } from '../model.js';
import { type Micros, micros } from '../units.js';
import { compareText, type TraceCore } from './core.js';
import { asList, asNumber, asText } from './fields.js';
import { Initiators } from './initiators.js';
import type { NetworkRequest } from './model.js';
import { redirectReader } from './redirects.js';
import { groupRequestEvents, type RequestEvents } from './request-events.js';
import { apparentLatency, fromSeconds, networkTiming, requestPhases } from './request-timing.js';

/** Leaves out `data:` URLs, extensions and the browser's own pages. */
const FETCHED_URL = /^(?:https?|file|filesystem|blob):/;

const TYPE_BY_FETCH_TYPE = new Map([
  ['fetch', 'Fetch'],
  ['xmlhttprequest', 'XHR'],
]);

/** For versions that record no resource type. */
const TYPE_BY_MIME_TYPE: readonly [RegExp, string][] = [
  [/html/, 'Document'],
  [/css/, 'Stylesheet'],
  [/script/, 'Script'],
  [/^image/, 'Image'],
  [/font/, 'Font'],
  [/^(?:audio|video)/, 'Media'],
];

const isDocument = ({ sends }: RequestEvents) => sends[0].data.resourceType === 'Document';

export function readRequests({ events, origin, metadata }: TraceCore): NetworkRequest[] {
  const redirectsOf = redirectReader(events);
  const initiators = new Initiators(events);
  const groups = groupRequestEvents(events);
  const latency =
    metadata.networkLatency ??
    apparentLatency(
      groups.filter((group) => !isDocument(group)).map(({ response }) => response?.data.timing),
    );
  return groups
    .map((group) => ({
      ...measure(group, origin, isDocument(group) ? latency : undefined),
      group,
      description: describe(group),
    }))
    .filter(({ description }) => FETCHED_URL.test(description.url))
    .sort((a, b) => a.times.start - b.times.start || compareText(a.group.id, b.group.id))
    .map(({ group: { id, sends }, description, times, hopStarts, phases }, index) => {
      const [{ event, data }] = sends;
      const urls = sends.map((send) => asText(send.data.url));
      // Assigned, because spreading an object this wide takes V8 longer than parsing the events did.
      const request: NetworkRequest = Object.assign(description, times, {
        key: `r${index}`,
        id,
        event,
        phases,
        redirects: redirectsOf(urls, hopStarts, description.resourceType === 'Document'),
        initiator: initiators.of(event, description.frameId, data),
      });
      initiators.add(request);
      return request;
    });
}

function describe({ sends, response, finish, changedPriority, changedBlocking }: RequestEvents) {
  const sent = sends.length > 1 ? { ...sends[0].data, ...sends[sends.length - 1].data } : sends[0].data;
  const received = response?.data ?? {};
  const mimeType = asText(received.mimeType);
  const resourceType =
    TYPE_BY_FETCH_TYPE.get(asText(sent.initiator?.fetchType)) ??
    (asText(sent.resourceType) || (TYPE_BY_MIME_TYPE.find(([type]) => type.test(mimeType))?.[1] ?? 'Other'));
  const priority = changedPriority || asText(sent.priority);
  const blockingStatus = changedBlocking || asText(sent.renderBlocking);
  // Chrome lowers the priority of what it finds in the body once there is content to paint before it.
  const beforeContent = priority === 'VeryHigh' || (priority === 'High' && resourceType === 'Script');
  return {
    url: asText(sent.url),
    method: asText(sent.requestMethod),
    frameId: asText(sent.frame),
    resourceType,
    detailed: sent.resourceType !== undefined,
    mimeType,
    status: asNumber(received.statusCode),
    protocol: asText(received.protocol),
    failed: finish?.data.didFail === true,
    finished: finish !== undefined,
    fromServiceWorker: received.fromServiceWorker === true,
    initialPriority: asText(sent.priority),
    priority,
    // Chrome forgets what the tag asked for after a redirect.
    fetchPriorityHint: asText(sends[0].data.fetchPriorityHint),
    isLinkPreload: sends[0].data.isLinkPreload === true,
    renderBlocking:
      blockingStatus === 'blocking' || (blockingStatus === 'in_body_parser_blocking' && beforeContent),
    blockingStatus,
    transferBytes: Math.max(0, asNumber(finish?.data.encodedDataLength) ?? 0),
    decodedBytes: Math.max(0, asNumber(finish?.data.decodedBodyLength) ?? 0),
    responseHeaders: received.headers ? headerMap(received.headers) : undefined,
    responseDate: asNumber(received.responseTime),
  };
}

function measure(
  { sends, hopStarts: browserHops, response, finish, fromMemory }: RequestEvents,
  origin: number,
  documentLatency: Micros | undefined,
) {
  // A response from memory carries the timing of the request that first fetched it.
  const timed = fromMemory ? undefined : networkTiming(response?.data.timing, origin, documentLatency);
  // So does a prefetched document, which was answered before the browser asked for it.
  const isPrefetched = timed !== undefined && browserHops.length > 0 && timed.headersEnd < browserHops[0];
  const network = isPrefetched ? undefined : timed;
  const hopStarts = browserHops.length > 0 ? browserHops : sends.map((send) => send.time);
  const fetchedByBrowser =
    browserHops.length === 0 && sends.length === 1 && response?.data.mimeType === 'text/html';
  // Without the browser's events, a document seems to start only when its renderer is handed the response.
  if (fetchedByBrowser && network && network.start < hopStarts[0]) hopStarts[0] = network.start;

  const [start] = hopStarts;
  const lastHopStart = hopStarts[hopStarts.length - 1];
  const end = micros(Math.max(finish?.time ?? response?.time ?? lastHopStart, lastHopStart));
  const finishTime = asNumber(finish?.data.finishTime ?? finish?.data.networkTime);
  const finished = finishTime ? fromSeconds(finishTime, origin) : end;
  const lastByte = network ? finished : micros(Math.max(finished, start));
  const fromCache = isPrefetched || fromMemory === true || response?.data.fromCache === true;
  const times = { start, end, network, lastByte, fromCache };
  return { times, hopStarts, phases: requestPhases(times, lastHopStart, response?.time) };
}

function headerMap(headers: Untrusted<{ name: string; value: string }[]>): Map<string, string> {
  const map = new Map<string, string>();
  for (const header of asList(headers)) {
    const name = asText(header.name).toLowerCase();
    const earlier = map.get(name);
    map.set(name, earlier ? `${earlier}, ${asText(header.value)}` : asText(header.value));
  }
  return map;
}
