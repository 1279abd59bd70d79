import { homedir } from 'node:os';
import { sep } from 'node:path';

/** A path in a reply must not tell the model the user's name. A URL's path that reads the same stays. */
export function hideHome(text: string): string {
  const home = homedir();
  if (home.endsWith(sep)) return text;
  const literal = home.replace(/[^\w]/g, '\\$&');
  return text.replace(new RegExp(`(?<![^\\s"'(])${literal}(?![\\w-]|\\.\\w)`, 'g'), '~');
}

/** So that a model can pass back the paths that it was shown. */
export const expandHome = (path: string): string => path.replace(/^~(?=[\\/]|$)/, () => homedir());
