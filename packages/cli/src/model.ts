import type { Limits, Model } from '@tracebrief/agent';
import { type Command, Option } from 'commander';
import { CliError } from './errors.js';
import { wholeNumber } from './options.js';
import { hasGeminiSettings, isGeminiUrl } from './providers/gemini.js';
import { PROVIDERS } from './providers/index.js';
import { setting } from './providers/settings.js';

type Provider = keyof typeof PROVIDERS;

export interface ModelOptions {
  readonly provider?: Provider;
  readonly model?: string;
  readonly baseUrl?: string;
  readonly timeout?: number;
}

export const HOW_TO_SET_A_MODEL =
  'set GEMINI_API_KEY, or pass --base-url URL --model ID for an OpenAI-compatible server';

export const withModelOptions = (command: Command): Command =>
  command
    .addOption(
      new Option(
        '--provider <name>',
        'openai is any OpenAI-compatible server (env: TRACEBRIEF_PROVIDER)',
      ).choices(Object.keys(PROVIDERS)),
    )
    .option('--model <id>', 'the model (Gemini: gemini-flash-latest; env: TRACEBRIEF_MODEL)')
    .option('--base-url <url>', "the provider's address (env: TRACEBRIEF_BASE_URL)")
    .option('--timeout <seconds>', 'how long the model may stay silent (default: 90)', wholeNumber(1));

/** What `createChat` and `labelTask` need to call the model, or undefined where the user has set none. */
export async function chooseModel(flags: ModelOptions): Promise<(Limits & { model: Model }) | undefined> {
  const options = withEnvironment(flags);
  const provider = options.provider ?? impliedProvider(options);
  if (!provider) return undefined;
  const model = await PROVIDERS[provider]({ ...options, isNamed: options.provider !== undefined });
  // Timers overflow past 24 days and then fire at once.
  return { model, idleTimeoutMs: options.timeout && Math.min(options.timeout, 86_400) * 1000 };
}

/** The flags, filled in from the environment unless that describes another provider than `--provider` does. */
function withEnvironment(flags: ModelOptions): ModelOptions {
  const provider = setting('TRACEBRIEF_PROVIDER');
  if (flags.provider && provider && flags.provider !== provider) return flags;
  if (provider && !Object.hasOwn(PROVIDERS, provider)) {
    throw new CliError(`TRACEBRIEF_PROVIDER must be one of ${Object.keys(PROVIDERS).join(', ')}`);
  }
  return {
    ...flags,
    provider: flags.provider ?? (provider as Provider | undefined),
    model: flags.model ?? setting('TRACEBRIEF_MODEL'),
    baseUrl: flags.baseUrl ?? setting('TRACEBRIEF_BASE_URL'),
  };
}

function impliedProvider({ model, baseUrl }: ModelOptions): Provider | undefined {
  // The address decides, and never a key that happens to be in the environment.
  if (baseUrl) return isGeminiUrl(baseUrl) ? 'gemini' : 'openai';
  if (hasGeminiSettings()) return 'gemini';
  return model && (setting('OPENAI_BASE_URL') || setting('OPENAI_API_KEY')) ? 'openai' : undefined;
}
