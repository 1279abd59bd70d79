import type { Caller, CodeLocation } from '@tracebrief/analysis';
import type { NetworkRequest } from '@tracebrief/trace';
import { identifier, plain, position, urlLabel } from '../text/index.js';
import type { Session } from '../types.js';

/** Sets off text that came from the trace, such as in a Markdown code span or a terminal colour. */
export type Mark = (text: string) => string;

/** The names in a finding: redacted, escaped and marked. */
export interface Voice {
  readonly session: Session;
  /** Sets off text that is redacted and escaped already. */
  readonly mark: Mark;
  /** For the opening context: a library's function goes by its package, and a time is not repeated. */
  readonly isTerse: boolean;
  text(text: string): string;
  name(name: string): string;
  url(url: string): string;
  /** `/api/cart [r4]`. */
  request(request: NetworkRequest): string;
  /** `addItem (src/cart.js:42)`. */
  code(code: CodeLocation): string;
  /** `src/cart.js:42`. */
  place(code: CodeLocation): string;
  /** `getJson (src/api.js:3) in load (src/page.js:9)`. */
  caller(caller: Caller): string;
}

export function createVoice(session: Session, mark: Mark = (text) => text): Voice {
  const name = (text: string) =>
    mark(identifier(session, text === 'EvaluateScript' ? '(top level)' : text || '(anonymous)'));
  const url = (text: string) => mark(urlLabel(session, text));
  const place = (at: CodeLocation) => mark(position(session, at));
  const code = (at: CodeLocation) => (at.file ? `${name(at.name)} (${place(at)})` : name(at.name));
  return {
    session,
    mark,
    isTerse: false,
    place,
    text: (text) => mark(plain(session, text)),
    name,
    url,
    code,
    request: (request) => `${url(request.url)} [${request.key}]`,
    caller: ({ code: inner, outer }) =>
      outer ? `${code(inner)} in ${outer.file === inner.file ? name(outer.name) : code(outer)}` : code(inner),
  };
}

/** For the chain under a title. A function that the title has placed goes by its name alone. */
export function terseVoice(voice: Voice, title: string): Voice {
  const code = (at: CodeLocation) => (title.includes(voice.code(at)) ? voice.name(at.name) : voice.code(at));
  return { ...voice, isTerse: true, code };
}
