import type { EventId, EventTable, Untrusted } from '../model.js';
import type { Micros } from '../units.js';
import { asText } from './fields.js';
import type { InitiatorData } from './initiators.js';
import type { ResourceTiming } from './request-timing.js';

interface SendData extends InitiatorData {
  url: string;
  frame: string;
  requestMethod: string;
  resourceType: string;
  priority: string;
  fetchPriorityHint: string;
  isLinkPreload: boolean;
  renderBlocking: string;
}

interface ResponseData {
  statusCode: number;
  mimeType: string;
  protocol: string;
  fromCache: boolean;
  fromServiceWorker: boolean;
  responseTime: number;
  headers: { name: string; value: string }[];
  timing: ResourceTiming;
}

interface FinishData {
  didFail: boolean;
  encodedDataLength: number;
  decodedBodyLength: number;
  /** In seconds. Old versions call it `networkTime`. */
  finishTime: number;
  networkTime: number;
}

interface Step<Data> {
  readonly event: EventId;
  readonly time: Micros;
  readonly data: Untrusted<Data>;
}

/** Everything that the file says under one request id. */
export interface RequestEvents {
  readonly id: string;
  /** One for each hop. */
  readonly sends: Step<SendData>[];
  /** When the browser began each hop of a document. The renderer hears of them all only at the end. */
  readonly hopStarts: Micros[];
  response?: Step<ResponseData>;
  finish?: Step<FinishData>;
  fromMemory?: boolean;
  changedPriority?: string;
  changedBlocking?: string;
}

type Reducer = (request: RequestEvents, step: Step<SendData & ResponseData & FinishData>) => unknown;

const REDUCERS: Readonly<Record<string, Reducer>> = {
  ResourceWillSendRequest: (request, { time }) => request.hopStarts.push(time),
  ResourceSendRequest: (request, step) => request.sends.push(step),
  ResourceReceiveResponse: (request, response) => Object.assign(request, { response }),
  ResourceFinish: (request, finish) => Object.assign(request, { finish }),
  ResourceMarkAsCached: (request) => Object.assign(request, { fromMemory: true }),
  ResourceChangePriority: (request, { data }) =>
    Object.assign(request, { changedPriority: asText(data.priority) }),
  PreloadRenderBlockingStatusChange: (request, { data }) =>
    Object.assign(request, { changedBlocking: asText(data.renderBlocking) }),
};

/** The requests whose start the recording saw. */
export function groupRequestEvents(events: EventTable): RequestEvents[] {
  const byId = new Map<string, RequestEvents>();
  for (const event of events.named(...Object.keys(REDUCERS))) {
    const { data } = events.args<{ data: { requestId: string } & SendData & ResponseData & FinishData }>(
      event,
    );
    const id = asText(data?.requestId);
    if (!data || !id) continue;
    const request = byId.get(id) ?? { id, sends: [], hopStarts: [] };
    byId.set(id, request);
    REDUCERS[events.name(event)](request, { event, time: events.start[event], data });
  }
  return [...byId.values()].filter((request) => request.sends.length > 0);
}
