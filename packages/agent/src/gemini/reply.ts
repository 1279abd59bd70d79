import type { GenerateContentResponse, Part } from '@google/genai';
import { ModelError, type ModelErrorKind } from '../errors.js';
import type { ModelMessage, Usage } from '../messages.js';

const FAILED_FINISHES = new Map<string, ModelErrorKind>([
  ['MAX_TOKENS', 'length'],
  ['CONTINUATION', 'length'],
  ['SAFETY', 'blocked'],
  ['RECITATION', 'blocked'],
  ['LANGUAGE', 'blocked'],
  ['BLOCKLIST', 'blocked'],
  ['PROHIBITED_CONTENT', 'blocked'],
  ['SPII', 'blocked'],
  ['MALFORMED_FUNCTION_CALL', 'malformed-call'],
  ['UNEXPECTED_TOOL_CALL', 'malformed-call'],
  ['TOO_MANY_TOOL_CALLS', 'malformed-call'],
]);

/** The SDK throws on none of the bad endings, so each is checked here. */
export async function* readReply(
  chunks: AsyncIterable<GenerateContentResponse>,
  model: string,
): AsyncGenerator<string, ModelMessage> {
  const parts: Part[] = [];
  let finish: string | undefined;
  let usage: Usage | undefined;
  let modelVersion: string | undefined;

  for await (const chunk of chunks) {
    const blockReason = chunk.promptFeedback?.blockReason;
    if (blockReason) throw new ModelError('blocked', blockReason);
    const candidate = chunk.candidates?.[0];
    // An empty part matters only when it carries a signature.
    const arrived = (candidate?.content?.parts ?? []).filter(
      (part) => part.text !== '' || part.thoughtSignature,
    );
    parts.push(...arrived);
    finish = candidate?.finishReason ?? finish;
    usage = usageOf(chunk) ?? usage;
    modelVersion = chunk.modelVersion ?? modelVersion;
    yield textOf(arrived);
  }

  if (!finish) throw new ModelError(parts.length > 0 ? 'cut' : 'empty');
  if (finish !== 'STOP') throw new ModelError(FAILED_FINISHES.get(finish) ?? 'unknown-finish', finish);
  const calls = parts.flatMap(({ functionCall: call }) =>
    call ? [{ id: call.id, name: call.name ?? '', args: call.args ?? {} }] : [],
  );
  if (calls.some((call) => !call.name)) throw new ModelError('malformed-call', 'it has no name');
  return { role: 'model', text: textOf(parts), calls, native: { model, parts }, usage, modelVersion };
}

const textOf = (parts: readonly Part[]) =>
  parts.map((part) => (part.thought ? '' : (part.text ?? ''))).join('');

function usageOf({ usageMetadata: counts }: GenerateContentResponse): Usage | undefined {
  if (counts?.promptTokenCount === undefined) return undefined;
  return {
    input: counts.promptTokenCount + (counts.toolUsePromptTokenCount ?? 0),
    output: (counts.candidatesTokenCount ?? 0) + (counts.thoughtsTokenCount ?? 0),
    cached: counts.cachedContentTokenCount ?? 0,
  };
}
