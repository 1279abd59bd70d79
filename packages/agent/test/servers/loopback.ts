// What the two stand-in providers share: a script of replies, the wire faults, CORS, and a record of requests.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const API_KEY = 'test-key-5f2c91';

export interface Reply {
  text?: string;
  /** `args` as a string goes on the wire as it is. */
  calls?: { name: string; args?: unknown }[];
  /** The provider's own finish reason; null sends none. */
  finish?: string | null;
  /** Prompt tokens to report; null reports no usage. The default is a quarter of the request's length. */
  promptTokens?: number | null;
  /** Stream events to send as they are, instead of all the above. */
  events?: object[];
  /** An HTTP failure instead of a stream. */
  http?: { status: number; body: unknown; headers?: Record<string, string> };
  /** After the first event: go silent, reset the socket, or end in the middle of an event. */
  fault?: 'stall' | 'reset' | 'half-event';
  /** The headers wait for this. */
  after?: Promise<unknown>;
}

/** A request in the same terms for both providers. */
export interface Seen {
  body: any;
  path: string;
  headers: IncomingMessage['headers'];
  /** The text of each user turn, and of each tool result. */
  questions: string[];
  results: string[];
  /** Whether it ends with tool results rather than a question. */
  afterTools: boolean;
  mayCall: boolean;
  closed: Promise<void>;
}

/** Replies in order, or a function that gives each one. */
export type Script = (Reply | ((request: Seen) => Reply))[] | ((request: Seen) => Reply);

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly extra: object = {},
  ) {
    super(message);
  }
}

export function refuseUnless(condition: unknown, message: string, status = 400, extra?: object) {
  if (!condition) throw new Refusal(status, message, extra);
}

const KEYWORDS = ['type', 'description', 'enum', 'items', 'properties', 'required'];

/** Holds a tool's schema to the keywords that every provider takes. */
export function checkSchema(schema: any) {
  for (const keyword of Object.keys(schema))
    refuseUnless(KEYWORDS.includes(keyword), `Unknown name "${keyword}"`);
  refuseUnless(typeof schema.type === 'string', 'type must be one name');
  if (schema.type === 'array') checkSchema(schema.items);
  Object.values(schema.properties ?? {}).forEach(checkSchema);
}

export const pieces = (whole = '') => whole.match(/.{1,12}/gsu) ?? [];

interface Dialect {
  /** Throws a `Refusal` where the real service would refuse. */
  read(body: any, request: IncomingMessage): Pick<Seen, 'questions' | 'results' | 'afterTools' | 'mayCall'>;
  events(reply: Reply, promptTokens: number | null): object[];
  errorBody(refusal: Refusal): object;
  trailer: string;
}

export async function serve(script: Script, dialect: Dialect) {
  const requests: Seen[] = [];
  /** Why requests were refused. A test of a well-behaved client expects none. */
  const refusals: string[] = [];

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const raw = await text(request);
    const body = JSON.parse(raw);
    const closed = new Promise<void>((resolve) => response.on('close', resolve));
    const seen = {
      ...dialect.read(body, request),
      body,
      path: request.url!,
      headers: request.headers,
      closed,
    };
    const next = Array.isArray(script) ? script[requests.length] : script;
    requests.push(seen);
    refuseUnless(next, 'The script has no more replies');
    const reply = typeof next === 'function' ? next(seen) : next;
    await reply.after;
    if (reply.http) return sendJson(response, reply.http);

    const promptTokens = reply.promptTokens === undefined ? Math.ceil(raw.length / 4) : reply.promptTokens;
    const lines = (reply.events ?? dialect.events(reply, promptTokens)).map(
      (e) => `data: ${JSON.stringify(e)}\n\n`,
    );
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    if (!reply.fault) response.end(lines.join('') + dialect.trailer);
    else if (reply.fault === 'half-event') response.end(lines[0] + lines[1].slice(0, 20));
    else response.write(lines[0], () => reply.fault === 'reset' && response.destroy());
  }

  const server = createServer((request, response) => {
    if (handle.cors) response.setHeader('access-control-allow-origin', '*');
    response.setHeader(
      'access-control-allow-headers',
      request.headers['access-control-request-headers'] ?? '*',
    );
    response.setHeader('access-control-expose-headers', 'retry-after');
    if (request.method === 'OPTIONS') return void response.writeHead(204).end();
    if (request.method === 'GET') return void response.writeHead(404).end();
    answer(request, response).catch((error) => {
      const refusal = error instanceof Refusal ? error : new Refusal(400, String(error));
      refusals.push(refusal.message);
      sendJson(response, { status: refusal.status, body: dialect.errorBody(refusal) });
    });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const handle = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Set to false for a server that a page may not call. */
    cors: true,
    requests,
    refusals,
    close() {
      server.closeAllConnections();
      return new Promise<void>((resolve) => server.close(() => resolve()));
    },
  };
  return handle;
}

function sendJson(response: ServerResponse, { status, body, headers }: NonNullable<Reply['http']>) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
