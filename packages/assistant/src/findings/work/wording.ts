import type { CodeLocation, Component, LibraryCall, WorkCause, WorkKind } from '@tracebrief/analysis';
import { quoteCode } from '../../code/quote.js';
import type { Voice } from '../voice.js';

/** What a mechanism has to say beyond the steps that any work has. */
export interface Wording {
  readonly title: string;
  /** Empty where no mechanism was seen. */
  readonly fix: string;
  /** Facts that the steps do not hold. */
  readonly detail?: string | undefined;
}

export type CauseOf<Kind extends WorkKind, Cause = WorkCause> = Cause extends { readonly kind: infer Kinds }
  ? Kind extends Kinds
    ? Cause
    : never
  : never;

export type Words<Kind extends WorkKind> = (voice: Voice, cause: CauseOf<Kind>) => Wording;

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** More remedies than this bury the one that fits. */
const MOST_REMEDIES = 2;

/** The first few that apply, so the most particular come first. */
export const remedies = (...all: (string | false | undefined)[]): string =>
  sentences(...all.filter(Boolean).slice(0, MOST_REMEDIES));

/** `Row (src/Row.vue:3)`. */
export const componentText = (voice: Voice, { name, code }: Component): string =>
  voice.code({ ...code, name });

/** `lodash's cloneDeep`, or `the built-in toDataURL`. A name that tells nothing is left out. */
export function libraryText(voice: Voice, { package: from, name, code }: LibraryCall): string {
  if (!from) return `${code.file ? '' : 'the built-in '}${voice.name(code.name)}`;
  return name && name !== from ? `${voice.text(from)}'s ${voice.name(name)}` : voice.text(from);
}

/** One of the user's functions. With no source to name it by, a callback goes by the function that it runs in. */
export function functionText(voice: Voice, { evidence: { path } }: WorkCause, code: CodeLocation): string {
  const isUnnamed = code.anonymous && !code.within && !code.mapped;
  const outer = path
    .filter(({ isOwn }) => isOwn)
    .findLast(
      ({ code: each }) =>
        isUnnamed && !each.anonymous && each.file === code.file && each.line > 0 && each.line <= code.line,
    );
  return voice.code(outer ? { ...code, name: `callback in ${outer.code.name}` } : code);
}

/** `src/list.js:42: rows.sort(byName);`, where the source is held. */
export function lineText(voice: Voice, at: CodeLocation | undefined): string | undefined {
  const source = at && at.line > 0 ? voice.session.analysis.code.source(at) : undefined;
  const quote = at && source && quoteCode(voice.session, source, at);
  return quote ? `${voice.place(at)}: ${voice.mark(quote)}` : undefined;
}
