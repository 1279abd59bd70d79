import type { Model } from '@tracebrief/agent';
import { CliError } from '../errors.js';
import { checkedUrl, type ProviderOptions, setting } from './settings.js';

export async function openaiModel(options: ProviderOptions): Promise<Model> {
  const apiKey = setting('OPENAI_API_KEY');
  const baseUrl = options.baseUrl ?? setting('OPENAI_BASE_URL') ?? (apiKey && 'https://api.openai.com/v1');
  if (!baseUrl) throw new CliError('--provider openai needs --base-url, such as http://localhost:11434/v1');
  if (!options.model) throw new CliError('an OpenAI-compatible server needs --model');
  const { openai } = await import('@tracebrief/agent/openai');
  return openai({ model: options.model, apiKey, baseUrl: checkedUrl(baseUrl) });
}
