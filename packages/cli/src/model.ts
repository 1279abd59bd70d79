import type { Limits, Model } from '@tracebrief/agent';
import { type Command, Option } from 'commander';
import { wholeNumber } from './options.js';
import { hasGeminiSettings } from './providers/gemini.js';
import { PROVIDERS } from './providers/index.js';
import { type ProviderOptions, setting } from './providers/settings.js';

export interface ModelOptions extends ProviderOptions {
  readonly provider?: keyof typeof PROVIDERS;
  readonly timeout?: number;
}

export const HOW_TO_SET_A_MODEL =
  'set GEMINI_API_KEY, or pass --provider openai --base-url URL --model ID for a local or hosted server';

export const withModelOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--provider <name>', 'openai is any OpenAI-compatible server')
        .choices(Object.keys(PROVIDERS))
        .env('TRACEBRIEF_PROVIDER'),
    )
    .addOption(new Option('--model <id>', 'the model (Gemini: gemini-flash-latest)').env('TRACEBRIEF_MODEL'))
    .addOption(new Option('--base-url <url>', "the provider's address").env('TRACEBRIEF_BASE_URL'))
    .option('--timeout <seconds>', 'how long the model may stay silent (default: 90)', wholeNumber(1));

/** What `createChat` and `labelTask` need to call the model, or undefined where the user has set none. */
export async function chooseModel(options: ModelOptions): Promise<(Limits & { model: Model }) | undefined> {
  const provider = options.provider ?? impliedProvider(options);
  if (!provider) return undefined;
  const model = await PROVIDERS[provider](options);
  // Timers overflow past 24 days and then fire at once.
  return { model, idleTimeoutMs: options.timeout && Math.min(options.timeout, 86_400) * 1000 };
}

function impliedProvider({ model, baseUrl }: ModelOptions): ModelOptions['provider'] {
  // Checked first, so that a Gemini key in the environment does not go to an OpenAI-compatible server.
  if (baseUrl && /\/v1\/?$/.test(baseUrl)) return 'openai';
  if (hasGeminiSettings()) return 'gemini';
  if (baseUrl || (model && (setting('OPENAI_BASE_URL') || setting('OPENAI_API_KEY')))) return 'openai';
  return undefined;
}
