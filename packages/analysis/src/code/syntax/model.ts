export const ANONYMOUS = '(anonymous)';

export interface FunctionName {
  readonly name: string;
  readonly anonymous: boolean;
  readonly within: string | undefined;
}

/** A function or class, as offsets into its source. */
export interface FunctionSpan extends FunctionName {
  readonly isClass: boolean;
  /** Where the code that names it starts: before `start` in `const Row = memo(() => ...)`. */
  readonly head: number;
  readonly start: number;
  readonly body: number;
  readonly end: number;
}

export type Stretch = readonly [start: number, end: number];

export interface Outline {
  /** In order of their start. */
  readonly functions: readonly FunctionSpan[];
  /** Where the parser had to skip or assume something. */
  readonly errors: readonly number[];
  /** Template strings and JSX, which a framework's compiler may turn into functions. */
  readonly markup: readonly Stretch[];
}

/** Parses a stretch of a file, in the language that its name shows. */
export type Outliner = (
  source: { readonly file: string; readonly text: string },
  stretch: Stretch,
) => Outline;
