import type { GoogleGenAI, GoogleGenAIOptions, ThinkingLevel } from '@google/genai';
import { classify, ModelError } from '../errors.js';
import { providerFetch } from '../fetch.js';
import type { Model } from '../model.js';
import { toContents } from './contents.js';
import { toFailure } from './failure.js';
import { readReply } from './reply.js';

export interface GeminiOptions {
  /** Default `gemini-flash-latest`. */
  readonly model?: string;
  /** Needed except on Vertex AI with a project, which signs in with Google Cloud credentials. */
  readonly apiKey?: string;
  /** Use Vertex AI: `{}` with an API key, or a project (Node only). */
  readonly vertex?: Pick<GoogleGenAIOptions, 'project' | 'location' | 'googleAuthOptions'>;
  readonly baseUrl?: string;
  /** Default: the model's own. */
  readonly thinking?: 'LOW' | 'MEDIUM' | 'HIGH';
}

/** Gemini through `@google/genai`, which is loaded by the first request. */
export function gemini(options: GeminiOptions): Model {
  const { model = 'gemini-flash-latest', vertex, baseUrl, thinking } = options;
  const apiKey = options.apiKey?.trim() || undefined;
  let client: GoogleGenAI | undefined;

  async function connect(): Promise<GoogleGenAI> {
    // Without either, the SDK would go looking for Google Cloud credentials.
    if (!apiKey && !vertex) throw new ModelError('auth', 'no key was given');
    const { GoogleGenAI } = await import('@google/genai');
    return new GoogleGenAI({
      apiKey,
      vertexai: vertex !== undefined,
      ...vertex,
      apiVersion: vertex ? 'v1' : 'v1beta',
      httpOptions: { ...(baseUrl && { baseUrl }), fetch: providerFetch },
    });
  }

  return {
    id: model,
    async *stream({ system, messages, tools, allowCalls, signal }) {
      const functionDeclarations = tools.map(({ name, description, parameters }) => ({
        name,
        description,
        parametersJsonSchema: parameters,
      }));
      try {
        client ??= await connect();
        const { FunctionCallingConfigMode } = await import('@google/genai');
        const noCalls = { toolConfig: { functionCallingConfig: { mode: FunctionCallingConfigMode.NONE } } };
        const chunks = await client.models.generateContentStream({
          model,
          contents: toContents(messages, model),
          config: {
            abortSignal: signal,
            automaticContinuation: false,
            systemInstruction: system || undefined,
            ...(tools.length > 0 && { tools: [{ functionDeclarations }], ...(allowCalls ? {} : noCalls) }),
            ...(thinking && { thinkingConfig: { thinkingLevel: thinking as ThinkingLevel } }),
          },
        });
        return yield* readReply(chunks, model);
      } catch (error) {
        throw classify(error, toFailure, { model, apiKey });
      }
    },
  };
}
