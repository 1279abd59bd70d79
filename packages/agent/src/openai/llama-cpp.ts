import type { OpenAI } from 'openai';
import { z } from 'zod';

const BUILD = /^b\d+-[\da-f]+$/;
const WithoutTools = z.object({ chat_template_caps: z.object({ supports_tools: z.literal(false) }) });

/** llama.cpp drops the tools without a word if the chat template has no place for them. Only `/props` tells. */
export async function dropsTools(
  client: OpenAI,
  { system_fingerprint: fingerprint }: OpenAI.ChatCompletionChunk,
  { model, signal }: { model: string; signal: AbortSignal },
): Promise<boolean> {
  if (!BUILD.test(fingerprint ?? '')) return false;
  const url = client.baseURL.replace(/(?:\/v1)?\/?$/, '/props');
  // A proxy in front of it may not serve this path.
  const props = await client.get(url, { query: { model }, signal }).catch(() => undefined);
  return WithoutTools.safeParse(props).success;
}
