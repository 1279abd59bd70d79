import { lazy } from '@tracebrief/trace/internal';
import { fieldsOf, listsSources, type MapFields } from './source-map.js';

const MAP_COMMENT = '//# sourceMappingURL=';
/** What may follow the comment: webpack's `eval` modules end in a `sourceURL` comment and a brace. */
const CLOSING_LINE = /^[\s)};]*(?:\/\/|$)/;

/** The URL in the comment that closes a script. The same words in a string are not that comment. */
export function mapUrlInText(text = ''): string | undefined {
  const comment = text.lastIndexOf(MAP_COMMENT);
  if (comment < 0) return undefined;
  const [url, ...after] = text.slice(comment + MAP_COMMENT.length).split('\n');
  return after.every((line) => CLOSING_LINE.test(line)) ? /^([^\s"]+)\s*$/.exec(url)?.[1] : undefined;
}

export function dataUrlText(url: string): string {
  const comma = url.indexOf(',');
  const payload = url.slice(comma + 1);
  if (!url.slice(0, comma).endsWith(';base64')) return decodeURIComponent(payload);
  const binary = atob(payload);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new TextDecoder().decode(bytes);
}

/** A map's JSON text, parsed on first use. One that cannot be read has no fields. */
export function fieldsOfText(text: () => string): MapFields {
  return fieldsOf(
    lazy(() => {
      try {
        // The format allows a first line of `)]}'`, against script inclusion.
        return JSON.parse(text().replace(/^\uFEFF?(?:\)\]\}'.*)?/, ''));
      } catch {
        return undefined;
      }
    }),
  );
}

/** Whether a file's text can be read as a source map. */
export const isSourceMap = (text: string): boolean => listsSources(fieldsOfText(() => text));
