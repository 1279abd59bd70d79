import { ModelError } from './errors.js';

interface Dispatcher {
  dispatch(options: object, handler: unknown): boolean;
}

/** Node's fetch gives up after 300 s of silence, and a local model can take longer to read a prompt. */
const withoutTimeouts: Dispatcher = {
  dispatch(options, handler) {
    const current: Dispatcher = Reflect.get(globalThis, Symbol.for('undici.globalDispatcher.1'));
    return current.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  },
};

/** The `fetch` that providers give their SDKs. */
export async function providerFetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const url = new URL(input instanceof Request ? input.url : input);
  // A redirect would carry the conversation, and a key in a custom header, to a host that nobody chose.
  const options: object = { ...init, redirect: 'manual', dispatcher: withoutTimeouts };
  const response = await fetch(input, options).catch(async (error) => {
    throw (await corsError(url, init?.signal)) ?? error;
  });
  if (response.type === 'opaqueredirect' || (response.status >= 300 && response.status < 400)) {
    throw new ModelError('request', `${url.origin} redirects it; give the final address as the base URL`);
  }
  return response;
}

/** A browser reports a server without CORS headers as it does a dead one, but only the first answers this. */
async function corsError({ origin }: URL, signal?: AbortSignal | null): Promise<ModelError | undefined> {
  const page: string | undefined = Reflect.get(globalThis, 'origin');
  if (!page) return undefined;
  const remedy = `allow the origin ${page} on ${origin}; for Ollama, set OLLAMA_ORIGINS=${page}`;
  return fetch(origin, { mode: 'no-cors', signal }).then(
    () => new ModelError('cors', remedy),
    () => undefined,
  );
}
