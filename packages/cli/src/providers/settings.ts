import { CliError } from '../errors.js';

/** The flags that every provider is given. */
export interface ProviderOptions {
  readonly model?: string;
  readonly baseUrl?: string;
}

export const setting = (name: string): string | undefined => process.env[name]?.trim() || undefined;

/** The URL is not echoed: it may hold a password. */
export function checkedUrl(url: string): string {
  if (URL.canParse(url) && /^https?:\/\/[^/@]+(?:\/|$)/i.test(url)) return url;
  throw new CliError('the base URL must start with http:// or https:// and hold no credentials');
}
