import type { Analysis, LocalFiles, OwnerPatterns } from '@tracebrief/analysis';
import type { CountTokens, Section } from '@tracebrief/serialize';
import type { Facts } from './facts.js';
import type { Redactor } from './redaction/index.js';

/** What the user is looking at. It decides what a model is sent first. */
export type Focus =
  /** `navigation` is the index of the one that the user has chosen. */
  | { readonly type: 'trace'; readonly navigation?: number }
  | { readonly type: 'insight'; readonly name: string; readonly navigation?: number }
  | { readonly type: 'task'; readonly key: string }
  /** `key` may also be the request's URL, or a part of it that no other request has. */
  | { readonly type: 'request'; readonly key: string }
  | { readonly type: 'annotation'; readonly key: string };

export interface SessionOptions extends OwnerPatterns {
  /** How call trees are written. The default is `outline`. */
  readonly format?: 'outline' | 'compact';
  /** The budget of the opening context and of each tool reply. The default is 1,200. */
  readonly maxTokens?: number;
  /** Source maps and sources that the trace does not hold. */
  readonly files?: LocalFiles;
  /** Whether secrets and personal data are taken out of everything written. The default is true. */
  readonly redact?: boolean;
  /** A real tokenizer. The default is an estimate with a margin for its error. */
  readonly countTokens?: CountTokens;
  /**
   * For a single reply: builds only the tables that it needs. By default opening builds those of every thread
   * that runs the user's code, so that no tool call waits for one.
   */
  readonly lazy?: boolean;
}

/** A section, or a legend, which is written only if the conversation has not had it. */
export type ReplyPart = Section | { readonly legend: string };

/** One conversation about one trace. It is also a `Budget`. */
export interface Session {
  readonly analysis: Analysis;
  readonly redactor: Redactor;
  readonly format: 'outline' | 'compact';
  readonly maxTokens: number;
  readonly countTokens: CountTokens;
  /** The legends that this conversation has been sent. A new history must repeat them. */
  readonly legends: ReadonlySet<string>;
  /** The opening context. Throws a `LookupError` if the focus names nothing in the trace. */
  brief(focus?: Focus): string;
  /** The figures behind the opening context. */
  facts(): Facts;
  /** A finished reply: the sections fitted to the budget and redacted, each legend only the first time. */
  reply(...sections: ReplyPart[]): string;
  /** A new conversation about the same trace, which shares all analysis. */
  fork(options?: Pick<SessionOptions, 'format' | 'maxTokens' | 'redact'>): Session;
}
