import type { Limits, Model } from '@tracebrief/agent';
import { type Command, Option } from 'commander';
import { CliError } from './errors.js';
import { wholeNumber } from './options.js';

export interface ModelOptions {
  readonly provider?: 'gemini' | 'openai';
  readonly model?: string;
  readonly baseUrl?: string;
  readonly timeout?: number;
}

export const HOW_TO_SET_A_MODEL =
  'set GEMINI_API_KEY, or pass --provider openai --base-url URL --model ID for a local or hosted server';

export const withModelOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--provider <name>', 'openai is any OpenAI-compatible server')
        .choices(['gemini', 'openai'])
        .env('TRACEBRIEF_PROVIDER'),
    )
    .addOption(new Option('--model <id>', 'the model (Gemini: gemini-flash-latest)').env('TRACEBRIEF_MODEL'))
    .addOption(new Option('--base-url <url>', "the provider's address").env('TRACEBRIEF_BASE_URL'))
    .option('--timeout <seconds>', 'how long the model may stay silent (default: 90)', wholeNumber(1));

const setting = (name: string) => process.env[name]?.trim() || undefined;
const geminiKey = () => setting('GOOGLE_API_KEY') ?? setting('GEMINI_API_KEY');
const usesVertex = () =>
  /^(?:true|1)$/i.test(setting('GOOGLE_GENAI_USE_ENTERPRISE') ?? setting('GOOGLE_GENAI_USE_VERTEXAI') ?? '');

/** What `createChat` and `labelTask` need to call the model, or undefined where the user has set none. */
export async function chooseModel(options: ModelOptions): Promise<(Limits & { model: Model }) | undefined> {
  const provider = options.provider ?? impliedProvider(options);
  if (!provider) return undefined;
  const model = await (provider === 'gemini' ? geminiModel : openaiModel)(options);
  // Timers overflow past 24 days and then fire at once.
  return { model, idleTimeoutMs: options.timeout && Math.min(options.timeout, 86_400) * 1000 };
}

function impliedProvider({ model, baseUrl }: ModelOptions): ModelOptions['provider'] {
  // Checked first, so that a Gemini key in the environment does not go to an OpenAI-compatible server.
  if (baseUrl && /\/v1\/?$/.test(baseUrl)) return 'openai';
  if (geminiKey() || usesVertex()) return 'gemini';
  if (baseUrl || (model && (setting('OPENAI_BASE_URL') || setting('OPENAI_API_KEY')))) return 'openai';
  return undefined;
}

async function geminiModel({ model, baseUrl }: ModelOptions): Promise<Model> {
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

async function openaiModel(options: ModelOptions): Promise<Model> {
  const apiKey = setting('OPENAI_API_KEY');
  const baseUrl = options.baseUrl ?? setting('OPENAI_BASE_URL') ?? (apiKey && 'https://api.openai.com/v1');
  if (!baseUrl) throw new CliError('--provider openai needs --base-url, such as http://localhost:11434/v1');
  if (!options.model) throw new CliError('an OpenAI-compatible server needs --model');
  const { openai } = await import('@tracebrief/agent/openai');
  return openai({ model: options.model, apiKey, baseUrl: checkedUrl(baseUrl) });
}

/** The URL is not echoed: it may hold a password. */
function checkedUrl(url: string): string {
  if (URL.canParse(url) && /^https?:\/\/[^/@]+(?:\/|$)/i.test(url)) return url;
  throw new CliError('the base URL must start with http:// or https:// and hold no credentials');
}
