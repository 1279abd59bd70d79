import type { OpenAI } from 'openai';
import { ModelError, type ModelErrorKind } from '../errors.js';
import type { ModelMessage, Usage } from '../messages.js';
import { contentText, shownSoFar, withoutThinking } from './thinking.js';

/** Fields of a reply, or of one of its calls, that the server refuses to go on without. */
export interface Echoes {
  /** DeepSeek. */
  reasoning_content?: string;
  /** OpenRouter. */
  reasoning_details?: unknown[];
  /** Gemini's compatible endpoint. */
  extra_content?: unknown;
}

interface PartialCall {
  readonly id: string | undefined;
  readonly index: number | undefined;
  name: string;
  json: string;
  readonly echoes: Echoes;
}

const FAILED_FINISHES = new Map<string, ModelErrorKind>([
  ['length', 'length'],
  ['content_filter', 'blocked'],
]);
/** LM Studio hands over a call that it could not parse as ordinary text. */
const CALL_AS_TEXT = /^\s*(?:<tool_call>|\[TOOL_REQUEST\]|\[TOOL_CALLS\])/m;

export async function* readReply(
  chunks: AsyncIterable<OpenAI.ChatCompletionChunk>,
  author: string,
): AsyncGenerator<string, ModelMessage> {
  const partials: PartialCall[] = [];
  const echoes: Echoes = {};
  let content = '';
  let shown = '';
  let refusal = '';
  let finish: string | undefined;
  let usage: Usage | undefined;
  let modelVersion: string | undefined;

  for await (const chunk of chunks) {
    const choice = chunk.choices?.[0];
    for (const delta of choice?.delta?.tool_calls ?? []) addToCalls(partials, delta);
    addEchoes(echoes, choice?.delta ?? {});
    content += contentText(choice?.delta?.content);
    refusal += choice?.delta?.refusal ?? '';
    finish = choice?.finish_reason || finish;
    usage = usageOf(chunk) ?? usage;
    modelVersion = chunk.model || modelVersion;
    const before = shown.length;
    shown = shownSoFar(content);
    yield shown.slice(before);
  }

  const text = withoutThinking(content);
  if (refusal) throw new ModelError('blocked', refusal);
  if (!finish) throw new ModelError(content || partials.length > 0 ? 'cut' : 'empty');
  if (finish !== 'stop' && finish !== 'tool_calls') {
    throw new ModelError(FAILED_FINISHES.get(finish) ?? 'unknown-finish', finish);
  }
  const lostCall = partials.length === 0 && (finish === 'tool_calls' || CALL_AS_TEXT.test(text));
  if (lostCall || partials.some((call) => !call.name)) throw new ModelError('malformed-call');
  const calls = partials.map(({ id, name, json }) => ({ id, name, args: parseArguments(json) }));
  const native = { model: author, parts: [echoes, ...partials.map((call) => call.echoes)] };
  return { role: 'model', text, calls, native, usage, modelVersion };
}

function addEchoes(echoes: Echoes, delta: object): void {
  const { reasoning_content: text, reasoning_details: details, extra_content: extra }: Echoes = delta;
  if (typeof text === 'string') echoes.reasoning_content = (echoes.reasoning_content ?? '') + text;
  if (details?.length) echoes.reasoning_details = (echoes.reasoning_details ?? []).concat(details);
  if (extra) echoes.extra_content = extra;
}

/** Some servers give every call index 0, or no index: there a new id, or a new name, starts a new call. */
function addToCalls(calls: PartialCall[], delta: OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall): void {
  const id = delta.id || undefined;
  const { name, arguments: json } = delta.function ?? {};
  let call = calls.findLast((open) => (id ? open.id === id : open.index === (delta.index ?? open.index)));
  if (!call || (!id && name && call.name)) {
    call = { id, index: delta.index, name: '', json: '', echoes: {} };
    calls.push(call);
  }
  call.name ||= name ?? '';
  call.json += json ?? '';
  addEchoes(call.echoes, delta);
}

/** Text that is not JSON stays text, which no tool accepts, so the model is told to fix it. */
function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json.trim() || '{}');
  } catch {
    return json;
  }
}

function usageOf({ usage }: OpenAI.ChatCompletionChunk): Usage | undefined {
  if (!usage?.prompt_tokens) return undefined;
  return {
    input: usage.prompt_tokens,
    output: usage.completion_tokens ?? 0,
    cached: usage.prompt_tokens_details?.cached_tokens ?? 0,
  };
}
