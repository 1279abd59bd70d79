import { STACKS } from '../stacks/index.js';

const DEPENDENCY = /(?:^|\/)(?:node_modules|bower_components|jspm_packages|\.yarn|\.vite\/deps)\//;
const RUNTIME = /^(?:node:|bun:|deno:|ext:|internal\/|native |extensions::|v8\/|\[native)/;

export const isRuntimePath = (path: string): boolean => RUNTIME.test(path);

/** Whether a script's URL or an original file's path is that of a dependency, a bundler or the runtime. */
export const isLibraryPath = (path: string): boolean =>
  DEPENDENCY.test(path) ||
  RUNTIME.test(path) ||
  STACKS.some(({ parts }) => parts.some(({ role, paths }) => role === 'bundler' && paths?.test(path)));

export const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');

export const baseName = (url: string): string => withoutQuery(url).split(/[/\\]/).findLast(Boolean) ?? '';

/** Resolves against a URL or, as older runtimes name their scripts, an absolute path. */
export function resolveUrl(reference: string, base: string): string {
  const baseUrl = base.startsWith('/') ? `file://${base}` : base;
  return URL.canParse(reference, baseUrl) ? new URL(reference, baseUrl).href : reference;
}

/** A map's source as its author knows it, whatever folder or host the bundle was served from. */
export function originalFile(source: string, scriptUrl: string): string {
  for (const stack of STACKS) {
    const known = stack.sourcePath?.(source);
    if (known) return known;
  }
  const path = source
    .replaceAll('\\', '/')
    .replace(
      /^(?:(?:webpack(?:-internal)?|turbopack|ng):\/\/(?:@[^/]*\/)?[^/]*\/(?:\[project\]\/)?|file:\/\/)/,
      '',
    )
    .replace(/^(?:\.{1,2}\/)+/, '')
    .replace(/\?.*/s, '');
  // A development server maps each module by itself and names it without its folder.
  const served = /^https?:\/\/[^/]+\/([^?#]*)/.exec(scriptUrl)?.[1];
  return !path.includes('/') && served?.endsWith(`/${path}`) ? served : path;
}
