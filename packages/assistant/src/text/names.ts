import type { CodeLocation } from '@tracebrief/analysis';
import { escapeLine } from '@tracebrief/serialize';
import { type CallSite, type Frame, frameOf, type SliceRef, sliceKey } from '@tracebrief/trace';
import type { Session } from '../types.js';
import { clip } from './clip.js';
import { shortUrl } from './urls.js';

const NAME_LENGTH = 80;

/** Text from the trace, redacted and shortened but not escaped: for serializers, which escape it themselves. */
export const shortText = ({ redactor }: Session, text: string, maxLength = NAME_LENGTH): string =>
  clip(redactor.text(String(text)), maxLength);

/** Text from the trace, safe inside a line: redacted, shortened and escaped. Never start a line with it. */
export const plain = (session: Session, text: string, maxLength?: number): string =>
  escapeLine(shortText(session, text, maxLength));

/** As `plain`, in quotes: for free text such as a user timing's name. */
export const quoted = (session: Session, text: string, maxLength?: number): string =>
  `"${plain(session, text, maxLength).replaceAll('"', '\\"')}"`;

/** Words of letters, digits and the marks of code. None can pass for a figure, a key or a list. */
const NAME = /^[\p{L}_$#(/][\p{L}\p{N}_$#.:<>()/@…-]*(?: [\p{L}_$#(][\p{L}\p{N}_$#.:<>()/…-]*){0,4}$/u;

/** A name from code as it is, and any other in quotes, so that it cannot pass for our own words. */
export const identifier = (session: Session, name: string): string =>
  NAME.test(name) ? plain(session, name) : quoted(session, name);

/** `src/cart.js:42`. Code with no source map also gets the column, since its lines are long. Empty with no file. */
export function position(session: Session, { file, line, column, mapped }: CodeLocation): string {
  if (!file) return '';
  const place = line > 0 ? `:${line}${mapped || column <= 200 ? '' : `:${column}`}` : '';
  return `${escapeLine(shortUrl(session, file))}${place}`;
}

/** `addItem (src/cart.js:42)`. */
export function location(session: Session, code: CodeLocation): string {
  const name = identifier(session, code.name || '(anonymous)');
  return code.file ? `${name} (${position(session, code)})` : name;
}

/** A function or a call site under its original name: `addItem (src/cart.js:42)`. */
export const functionLabel = (session: Session, frame: Frame | CallSite): string =>
  location(session, session.analysis.code.locate(frame));

/** What an event worked on, shortened but not escaped. A called function goes by its original name. */
export function eventDetail(session: Session, frame: Frame): string {
  if (frame.name === 'FunctionCall' && frame.url)
    return shortText(session, session.analysis.code.locate(frame).name);
  return frame.detail.startsWith('/') ? shortUrl(session, frame.detail) : shortText(session, frame.detail);
}

/** A function as `functionLabel`, or a trace event with its detail: `EventDispatch click`. */
export function frameLabel(session: Session, frame: Frame): string {
  if (frame.kind === 'function') return functionLabel(session, frame);
  const name = identifier(session, frame.name);
  const text = eventDetail(session, frame);
  const detail = text && ` ${identifier(session, text)}`;
  return `${name}${detail}${frame.url && ` (${position(session, session.analysis.code.locate(frame))})`}`;
}

/** `addItem (src/cart.js:42) [e7kq]`. */
export const sliceLabel = (session: Session, ref: SliceRef): string =>
  `${frameLabel(session, frameOf(ref))} [${sliceKey(ref)}]`;
