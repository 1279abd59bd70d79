import type { Model } from '@tracebrief/agent';
import { CliError } from '../errors.js';
import { checkedUrl, type ProviderOptions, setting } from './settings.js';

const geminiKey = () => setting('GOOGLE_API_KEY') ?? setting('GEMINI_API_KEY');
const usesVertex = () =>
  /^(?:true|1)$/i.test(setting('GOOGLE_GENAI_USE_ENTERPRISE') ?? setting('GOOGLE_GENAI_USE_VERTEXAI') ?? '');

export const hasGeminiSettings = (): boolean => geminiKey() !== undefined || usesVertex();

export async function geminiModel({ model, baseUrl }: ProviderOptions): Promise<Model> {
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
