import { gemini } from '@tracebrief/agent/gemini';
import { openai } from '@tracebrief/agent/openai';
import { onTestFinished } from 'vitest';
import { geminiServer } from './servers/gemini.js';
import { API_KEY, type Script } from './servers/loopback.js';
import { openaiServer } from './servers/openai.js';

export const PROVIDERS = ['gemini', 'openai'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** A loopback server for the current test, and the real SDK pointed at it, as a model and as CLI settings. */
export async function connect(provider: Provider, script: Script, { apiKey = API_KEY, model = 'm' } = {}) {
  const server = await (provider === 'gemini' ? geminiServer : openaiServer)(script);
  onTestFinished(server.close);
  return {
    server,
    model: (provider === 'gemini' ? gemini : openai)({ baseUrl: server.url, apiKey, model }),
    flags: ['--provider', provider, '--base-url', server.url, '--model', model],
    env: { [`${provider.toUpperCase()}_API_KEY`]: apiKey },
  };
}

/** Every event of a run, with its last one as `done`. */
export async function collect<Event>(run: AsyncIterable<Event>) {
  const events: any[] = [];
  for await (const event of run) events.push(event);
  return { done: events.at(-1), events, of: (type: string) => events.filter((event) => event.type === type) };
}
