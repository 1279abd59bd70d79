import type { Model, ModelError } from '@tracebrief/agent';
import { CliError } from '../errors.js';
import { checkedUrl, isSameHost, type ProviderOptions, setting } from './settings.js';

export async function openaiModel({ model, baseUrl: given, isNamed }: ProviderOptions): Promise<Model> {
  const key = setting('OPENAI_API_KEY');
  const keyHome = setting('OPENAI_BASE_URL') ?? (key && 'https://api.openai.com/v1');
  const baseUrl = given ?? keyHome;
  if (!baseUrl) throw new CliError('--provider openai needs --base-url, such as http://localhost:11434/v1');
  if (!model) throw new CliError('an OpenAI-compatible server needs --model');
  const apiKey = isNamed || isSameHost(baseUrl, keyHome) ? key : undefined;
  const { openai } = await import('@tracebrief/agent/openai');
  const server = openai({ model, apiKey, baseUrl: checkedUrl(baseUrl) });
  return key && !apiKey ? explainingWithheldKey(server) : server;
}

function explainingWithheldKey(model: Model): Model {
  return {
    ...model,
    stream(request) {
      const stream = model.stream(request);
      const explain = (error: ModelError) => {
        if (error.kind === 'auth')
          error.message += ' OPENAI_API_KEY goes to this host only with --provider openai.';
        throw error;
      };
      return { next: () => stream.next().catch(explain) };
    },
  };
}
