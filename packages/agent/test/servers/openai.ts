// A stand-in for an OpenAI-compatible server, as strict as the strictest of OpenAI, Ollama, llama.cpp and Bedrock.
import { API_KEY, checkSchema, pieces, refuseUnless, type Script, serve } from './loopback.js';

function checkHistory(messages: any[]) {
  let unanswered: string[] = [];
  for (const { role, content, tool_calls: calls = [], tool_call_id: answers } of messages) {
    refuseUnless(typeof content === 'string', 'content must be a string');
    if (role === 'tool') {
      refuseUnless(
        answers && answers === unanswered.shift(),
        'A tool message must answer a preceding tool call.',
      );
      continue;
    }
    refuseUnless(unanswered.length === 0, 'Each tool call must be followed by a tool message.');
    unanswered = calls.map((call: any) => call.id);
    refuseUnless(new Set(unanswered).size === calls.length, 'Tool call ids must differ.');
    for (const call of calls) {
      refuseUnless(
        JSON.parse(call.function.arguments)?.constructor === Object,
        'invalid tool call arguments',
      );
    }
  }
  refuseUnless(messages.at(-1).role !== 'assistant' && unanswered.length === 0, 'Nothing to reply to.');
}

/** Its `url` ends in /v1. It takes `API_KEY` or the dummy key, and any model whose id does not hold "retired". */
export async function openaiServer(script: Script) {
  let callCount = 0;
  const server = await serve(script, {
    trailer: 'data: [DONE]\n\n',
    errorBody: ({ message, extra }) => ({ error: { message, type: 'invalid_request_error', ...extra } }),

    read({ model, messages, tools, tool_choice, stream }, { url, headers }) {
      refuseUnless(url === '/v1/chat/completions' && stream, 'Not found', 404);
      const key = headers.authorization?.replace('Bearer ', '');
      refuseUnless(key === API_KEY || key === 'none', `Incorrect API key provided: ${key}`, 401);
      refuseUnless(!model.includes('retired'), `model '${model}' not found`, 404, {
        code: 'model_not_found',
      });
      refuseUnless(tools?.length !== 0, 'tools must not be empty');
      for (const tool of tools ?? []) {
        refuseUnless(tool.type === 'function' && /^[\w-]{1,64}$/.test(tool.function.name), 'Invalid tool.');
        checkSchema(tool.function.parameters);
      }
      refuseUnless(
        tools || (!tool_choice && !messages.some((m: any) => m.tool_calls)),
        'The toolConfig field must be defined when using toolUse and toolResult content blocks.',
      );
      checkHistory(messages);

      const contents = (role: string) =>
        messages.filter((m: any) => m.role === role).map((m: any) => m.content);
      return {
        questions: contents('user'),
        results: contents('tool'),
        afterTools: messages.at(-1).role === 'tool',
        mayCall: tools !== undefined && tool_choice !== 'none',
      };
    },

    events({ text, calls = [], finish = calls.length > 0 ? 'tool_calls' : 'stop' }, promptTokens) {
      const callDeltas = calls.flatMap(({ name, args = {} }, index) => [
        { index, id: `call-${++callCount}`, type: 'function', function: { name, arguments: '' } },
        ...pieces(typeof args === 'string' ? args : JSON.stringify(args)).map((piece) => ({
          index,
          function: { arguments: piece },
        })),
      ]);
      return [
        ...pieces(text).map((content) => openaiChunk({ content })),
        ...callDeltas.map((call) => openaiChunk({ tool_calls: [call] })),
        openaiChunk({}, finish),
        ...(promptTokens === null
          ? []
          : [{ choices: [], usage: { prompt_tokens: promptTokens, completion_tokens: 10 } }]),
      ];
    },
  });
  return Object.assign(server, { url: `${server.url}/v1` });
}

export const openaiChunk = (delta: object, finish_reason: string | null = null) => ({
  model: 'loopback-1',
  choices: [{ index: 0, delta, finish_reason }],
});
