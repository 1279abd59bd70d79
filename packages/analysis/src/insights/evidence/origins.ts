/** Empty for a URL that is not on the web. */
export const originOf = (url: string): string => /^https?:\/\/[^/?#]*/.exec(url)?.[0] ?? '';
