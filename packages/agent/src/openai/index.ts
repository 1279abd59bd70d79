import type { OpenAI } from 'openai';
import { classify, describeError, ModelError } from '../errors.js';
import { providerFetch } from '../fetch.js';
import type { ModelMessage } from '../messages.js';
import type { Model, ModelRequest } from '../model.js';
import { toFailure } from './failure.js';
import { dropsTools } from './llama-cpp.js';
import { toChatMessages } from './messages.js';
import { readReply } from './reply.js';

export interface OpenAIOptions {
  readonly model: string;
  /** Such as `http://localhost:11434/v1`. */
  readonly baseUrl: string;
  /** Local servers need none. */
  readonly apiKey?: string;
}

async function connect(baseUrl: string, apiKey = 'none'): Promise<OpenAI> {
  // The SDK would fall back to OpenAI's own address, with a key that may be another provider's.
  if (!URL.canParse(baseUrl)) throw new ModelError('request', 'the base URL is missing or not a URL');
  const { OpenAI } = await import('openai');
  // The SDK's own headers describe the user's machine, fail a browser's preflight on servers that do not expect
  // them, and carry the OpenAI account, and any other key, that the environment names.
  const headers = { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' };
  return new OpenAI({
    baseURL: baseUrl,
    apiKey,
    maxRetries: 0,
    // Silence is timed by the loop. This is the most that a timer can hold.
    timeout: 2 ** 31 - 1,
    logLevel: 'off',
    // The key is the user's own, typed into their own browser.
    dangerouslyAllowBrowser: true,
    fetch: (url, init) => providerFetch(url, isForEnvironment(baseUrl) ? init : { ...init, headers }),
  });
}

/** Whether this is the server that the `OPENAI_*` variables are meant for. */
function isForEnvironment(baseUrl: string): boolean {
  const env = Reflect.get(globalThis, 'process')?.env;
  const named: string = env?.OPENAI_BASE_URL?.trim() || 'https://api.openai.com';
  return env !== undefined && URL.canParse(named) && new URL(named).origin === new URL(baseUrl).origin;
}

/** Any server that speaks OpenAI's chat completions, through `openai`, which is loaded by the first request. */
export function openai(options: OpenAIOptions): Model {
  const { model, baseUrl } = options;
  const apiKey = options.apiKey?.trim() || undefined;
  const author = `${model} at ${baseUrl}`;
  let client: OpenAI | undefined;
  // What this server has shown of itself, so that each lesson costs one request.
  let noTools: ModelError | undefined;
  let takesTools = false;
  let ignoresToolChoice = false;
  let needsReasoningOff = false;

  async function* chunksOf({ system, messages, tools, allowCalls, signal }: ModelRequest) {
    if (noTools && tools.length > 0) throw noTools;
    const hasTools = tools.length > 0 && (allowCalls || !ignoresToolChoice);
    client ??= await connect(baseUrl, apiKey);
    const chunks = await client.chat.completions.create(
      {
        model,
        messages: [
          ...(system ? [{ role: 'system' as const, content: system }] : []),
          ...toChatMessages(messages, author, hasTools),
        ],
        ...(hasTools && {
          tools: tools.map((tool) => ({ type: 'function' as const, function: tool })),
          ...(!allowCalls && { tool_choice: 'none' as const }),
          ...(needsReasoningOff && { reasoning_effort: 'none' as const }),
        }),
        stream: true,
        stream_options: { include_usage: true },
      },
      { signal },
    );
    for await (const chunk of chunks) {
      if (hasTools && !takesTools && (await dropsTools(client, chunk, { model, signal }))) {
        throw new ModelError('no-tools', 'its chat template has no place for them');
      }
      takesTools ||= hasTools;
      yield chunk;
    }
  }

  async function* stream(request: ModelRequest): AsyncGenerator<string, ModelMessage> {
    try {
      const reply = yield* readReply(chunksOf(request), author);
      // Ollama does. The loop asks again, and then no tools are offered.
      ignoresToolChoice ||= !request.allowCalls && reply.calls.length > 0;
      return reply;
    } catch (thrown) {
      const error = classify(thrown, toFailure, { model, apiKey });
      // Some of OpenAI's models take tools on this endpoint only with their reasoning off.
      if (!needsReasoningOff && error.kind === 'request' && /reasoning_effort/.test(describeError(thrown))) {
        needsReasoningOff = true;
        return yield* stream(request);
      }
      if (error.kind === 'no-tools') noTools = error;
      ignoresToolChoice ||= !request.allowCalls && error.kind === 'malformed-call';
      throw error;
    }
  }

  // Ollama's default context is this small, and it drops what does not fit without a word.
  return { id: model, contextTokens: /:11434(?:\/|$)/.test(baseUrl) ? 4096 : undefined, stream };
}
