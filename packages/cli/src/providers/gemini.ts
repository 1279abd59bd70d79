import type { Model } from '@tracebrief/agent';
import { CliError } from '../errors.js';
import { checkedUrl, isSameHost, type ProviderOptions, setting } from './settings.js';

const geminiKey = () => setting('GOOGLE_API_KEY') ?? setting('GEMINI_API_KEY');
const usesVertex = () =>
  /^(?:true|1)$/i.test(setting('GOOGLE_GENAI_USE_ENTERPRISE') ?? setting('GOOGLE_GENAI_USE_VERTEXAI') ?? '');

export const hasGeminiSettings = (): boolean => geminiKey() !== undefined || usesVertex();

/** Gemini's SDK adds the version itself, so an address that has one is an OpenAI-compatible server's. */
const isOpenaiPath = (url: string) => /\/(?:v1|openai)\/?$/.test(url);

/** Whether this is the Gemini API's own address, or the one that its settings name. */
export const isGeminiUrl = (url: string): boolean =>
  !isOpenaiPath(url) &&
  [
    'https://generativelanguage.googleapis.com',
    setting('GOOGLE_GEMINI_BASE_URL'),
    setting('GOOGLE_VERTEX_BASE_URL'),
  ].some((home) => isSameHost(url, home));

export async function geminiModel({ model, baseUrl }: ProviderOptions): Promise<Model> {
  if (baseUrl && isOpenaiPath(baseUrl)) {
    throw new CliError(
      "the provider is Gemini, but the base URL is an OpenAI-compatible server's: pass --provider openai",
    );
  }
  const project = usesVertex() ? setting('GOOGLE_CLOUD_PROJECT') : undefined;
  const apiKey = project ? undefined : geminiKey();
  if (!project && !apiKey) {
    throw new CliError(
      usesVertex() ? 'Vertex AI needs GOOGLE_CLOUD_PROJECT or GOOGLE_API_KEY' : 'Gemini needs GEMINI_API_KEY',
    );
  }
  const location = setting('GOOGLE_CLOUD_LOCATION') ?? 'global';
  const vertex = project ? { project, location } : usesVertex() ? {} : undefined;
  // The SDK reads these too, and prints which one it prefers into the middle of our output.
  for (const name of ['GOOGLE_API_KEY', 'GEMINI_API_KEY', 'GOOGLE_CLOUD_LOCATION']) delete process.env[name];
  const { gemini } = await import('@tracebrief/agent/gemini');
  return gemini({ model, apiKey, vertex, baseUrl: baseUrl && checkedUrl(baseUrl) });
}
