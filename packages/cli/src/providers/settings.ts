import { CliError } from '../errors.js';

/** The flags that every provider is given. */
export interface ProviderOptions {
  readonly model?: string;
  readonly baseUrl?: string;
  /** The user named this provider, so its key may go to `baseUrl`. */
  readonly isNamed?: boolean;
}

export const setting = (name: string): string | undefined => process.env[name]?.trim() || undefined;

export const isSameHost = (url: string, other = ''): boolean =>
  URL.canParse(url) && URL.canParse(other) && new URL(url).origin === new URL(other).origin;

/** The URL is not echoed: it may hold a password. */
export function checkedUrl(url: string): string {
  if (URL.canParse(url) && /^https?:\/\/[^/@]+(?:\/|$)/i.test(url)) return url;
  throw new CliError('the base URL must start with http:// or https:// and hold no credentials');
}
