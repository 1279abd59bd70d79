// A stand-in for Gemini's streamGenerateContent that refuses what the real service is known to refuse.
import { createHash } from 'node:crypto';
import { API_KEY, checkSchema, pieces, refuseUnless, type Script, serve } from './loopback.js';

const PATH = /^\/v1(?:beta1?)?\/(?:.*\/)?models\/([^/:]+):streamGenerateContent\?alt=sse$/;
const BAD_KEY = {
  details: [{ '@type': 'type.googleapis.com/google.rpc.ErrorInfo', reason: 'API_KEY_INVALID' }],
};

/** Tied to the content it came with, so that an edited or moved part is caught. */
const sign = (content: unknown) => createHash('sha1').update(JSON.stringify(content)).digest('base64');
const signCall = ({ name, args }: any) => sign([name, args]);
const partsWith = (turn: any, field: string): any[] =>
  (turn?.parts ?? []).filter((part: any) => field in part);
const textOf = (turn: any) =>
  partsWith(turn, 'text')
    .map((part) => part.text)
    .join('');

function checkHistory(contents: any[]) {
  const endsWithModel = 'Requests ending with a model turn are not supported.';
  refuseUnless(contents.at(-1)?.role === 'user', endsWithModel);
  const turnStart = contents.findLastIndex((turn) => turn.role === 'user' && textOf(turn));
  contents.forEach((turn, index) => {
    refuseUnless(turn.parts?.length > 0, 'contents.parts must not be empty.');
    refuseUnless(
      turn.role === (index % 2 ? 'model' : 'user'),
      'Turns must alternate, starting with the user.',
    );
    if (turn.role === 'model') checkSignatures(turn, index > turnStart);
    if (turn.role === 'model') return;

    const calls = partsWith(contents[index - 1], 'functionCall').map((part) => part.functionCall);
    const responses = partsWith(turn, 'functionResponse').map((part) => part.functionResponse);
    refuseUnless(
      calls.length === responses.length,
      'The number of function response parts must equal the number of function call parts.',
    );
    refuseUnless(responses.length === 0 || turn.parts.at(-1).functionResponse, endsWithModel);
    responses.forEach(({ id, name, response }, at) => {
      refuseUnless(
        id === calls[at].id && name === calls[at].name,
        'A function response does not match its call.',
      );
      refuseUnless('output' in response || 'error' in response, 'A response needs output or error.');
    });
  });
}

function checkSignatures(turn: any, isCurrent: boolean) {
  const [firstCall] = partsWith(turn, 'functionCall');
  refuseUnless(
    !isCurrent || firstCall?.thoughtSignature,
    'Function call is missing a thought_signature in functionCall parts',
  );
  for (const { thoughtSignature, functionCall } of partsWith(turn, 'thoughtSignature')) {
    const expected = functionCall ? signCall(functionCall) : sign(textOf(turn));
    refuseUnless(thoughtSignature === expected, 'Invalid thought signature');
  }
}

/** Takes `API_KEY` as a key or as a bearer token, and any model whose id does not hold "retired". */
export function geminiServer(script: Script) {
  let callCount = 0;
  return serve(script, {
    trailer: '',
    errorBody: ({ status, message, extra }) => ({ error: { code: status, message, ...extra } }),

    read(body, { url, headers }) {
      const model = PATH.exec(url!)?.[1];
      refuseUnless(model, 'Not found', 404);
      const hasKey = headers['x-goog-api-key'] === API_KEY || headers.authorization === `Bearer ${API_KEY}`;
      refuseUnless(hasKey, 'API key not valid. Please pass a valid API key.', 400, BAD_KEY);
      refuseUnless(!model!.includes('retired'), `models/${model} is not found for API version v1beta`, 404);

      const { temperature, topP, topK, thinkingConfig } = body.generationConfig ?? {};
      refuseUnless((temperature ?? topP ?? topK) === undefined, 'Sampling fields are deprecated.');
      refuseUnless(
        ['LOW', 'MEDIUM', 'HIGH', undefined].includes(thinkingConfig?.thinkingLevel),
        'Bad thinking level.',
      );
      const declarations = body.tools?.[0].functionDeclarations ?? [];
      for (const { name, parameters, parametersJsonSchema } of declarations) {
        refuseUnless(/^[A-Za-z_][\w.:-]{0,127}$/.test(name), 'Invalid function name.');
        refuseUnless(!parameters && parametersJsonSchema?.type === 'object', 'Parameters must be an object.');
        checkSchema(parametersJsonSchema);
      }
      checkHistory(body.contents);

      const turns = body.contents.filter((turn: any) => turn.role === 'user');
      return {
        questions: turns.map(textOf).filter(Boolean),
        results: turns
          .flatMap((turn: any) => partsWith(turn, 'functionResponse'))
          .map(({ functionResponse: { response } }: any) => response.output ?? response.error),
        afterTools: !textOf(turns.at(-1)),
        mayCall: declarations.length > 0 && body.toolConfig?.functionCallingConfig?.mode !== 'NONE',
      };
    },

    events({ text = '', calls = [], finish = 'STOP' }, promptTokenCount) {
      const callParts = calls.map(({ name, args = {} }, index) => ({
        functionCall: { id: `call-${++callCount}`, name, args },
        ...(index === 0 && { thoughtSignature: signCall({ name, args }) }),
      }));
      const last = { text: '', ...(calls.length === 0 && { thoughtSignature: sign(text) }) };
      const chunk = (part: object, candidatesTokenCount: number, finishReason?: string | null) => ({
        candidates: [
          { index: 0, content: { role: 'model', parts: [part] }, finishReason: finishReason ?? undefined },
        ],
        usageMetadata: promptTokenCount === null ? undefined : { promptTokenCount, candidatesTokenCount },
        modelVersion: 'loopback-1',
      });
      const parts = [...pieces(text).map((piece) => ({ text: piece })), ...callParts];
      return [...parts.map((part) => chunk(part, 1)), chunk(last, 10, finish)];
    },
  });
}
