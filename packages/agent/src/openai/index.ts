import type { OpenAI } from 'openai';
import { classify, ModelError } from '../errors.js';
import type { Model } from '../model.js';
import { toFailure } from './failure.js';
import { toChatMessages } from './messages.js';
import { readReply } from './reply.js';

export interface OpenAIOptions {
  readonly model: string;
  /** Such as `http://localhost:11434/v1`. */
  readonly baseUrl: string;
  /** Local servers need none. */
  readonly apiKey?: string;
}

/** These describe the user's machine, and a server that does not expect them fails a browser's preflight. */
const SDK_HEADERS = 'Lang Package-Version OS Arch Runtime Runtime-Version Retry-Count Timeout'.split(' ');

/** Any server that speaks OpenAI's chat completions, through `openai`, which is loaded by the first request. */
export function openai(options: OpenAIOptions): Model {
  const { model, baseUrl } = options;
  const apiKey = options.apiKey?.trim() || undefined;
  let client: OpenAI | undefined;

  async function connect(): Promise<OpenAI> {
    const { OpenAI } = await import('openai');
    return new OpenAI({
      baseURL: baseUrl,
      apiKey: apiKey ?? 'none',
      maxRetries: 0,
      logLevel: 'off',
      // The key is the user's own, typed into their own browser.
      dangerouslyAllowBrowser: true,
      defaultHeaders: Object.fromEntries(SDK_HEADERS.map((name) => [`X-Stainless-${name}`, null])),
    });
  }

  return {
    id: model,
    // Ollama's default context is this small, and it drops what does not fit without a word.
    contextTokens: /:11434(?:\/|$)/.test(baseUrl) ? 4096 : undefined,
    async *stream({ system, messages, tools, allowCalls, signal }) {
      // Ollama ignores `tool_choice`, so the way to force an answer is to offer no tools.
      const offered = allowCalls ? tools.map((tool) => ({ type: 'function' as const, function: tool })) : [];
      try {
        client ??= await connect();
        const chunks = await client.chat.completions.create(
          {
            model,
            messages: [{ role: 'system', content: system }, ...toChatMessages(messages)],
            ...(offered.length > 0 && { tools: offered }),
            stream: true,
            stream_options: { include_usage: true },
          },
          { signal },
        );
        return yield* readReply(chunks);
      } catch (error) {
        throw error instanceof ModelError ? error : classify(toFailure(error), { model, apiKey });
      }
    },
  };
}
