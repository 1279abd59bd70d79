/** How to tell some of a stack's functions. Either `names` or `text` is enough. */
export interface FunctionTest {
  /** Of the function's name, as served or as a source map restores it. */
  readonly names: RegExp;
  /** Of their file, where the names alone are too common. */
  readonly files?: RegExp;
  /** Of the start of its minified text, for a script with no map. A minifier keeps strings and property names. */
  readonly text?: RegExp;
}

/** A body of code that a stack ships. */
export interface Part {
  /**
   * `framework`: it renders components, and its time is that of an update. `bundler`: it loads modules.
   * `package`: it comes with the stack but is called like any library, as Vue's reactivity is.
   */
  readonly role: 'framework' | 'bundler' | 'package';
  /** The name that it goes by where no path gives one. */
  readonly name: string;
  /** Of a package's name. */
  readonly packages?: RegExp;
  /** Of a script's URL or an original file's path. */
  readonly paths?: RegExp;
  /** Words that survive minifying and that only this code has. They mark its stretch of a bundle with no map. */
  readonly words?: RegExp;
}

/** Something that a stack does, in its own terms. */
export interface Phase extends FunctionTest {
  /** As its documentation calls it, fit to follow "in": `change detection`. */
  readonly name: string;
  /** What seeing it proves, where a mechanism depends on that. */
  readonly means?: 'hydration' | 'failedHydration' | 'checksEverything';
  /** How the user's source asks for it. It finds the line to fix when none of their code is on the stack. */
  readonly askedBy?: RegExp;
  readonly advice?: string;
}

/** What we know of a framework, a bundler or a runtime. It sharpens a finding, and no cause depends on it. */
export interface Stack {
  readonly name: string;
  readonly parts: readonly Part[];
  /** The usual path of one of its own files, for a source map's entry that hides where the file is from. */
  sourcePath?(source: string): string | undefined;
  /** The component that one of the user's functions belongs to, given that the framework called it. */
  componentOf?(code: { readonly name: string; readonly file: string }): string | undefined;
  /** The names that a bundler gives the functions that it wraps modules in. */
  readonly moduleNames?: RegExp;
  /** The most telling first. */
  readonly phases?: readonly Phase[];
  /** Of URLs and files, and of function names, that only a development build has. */
  readonly development?: { readonly paths?: RegExp; readonly names?: RegExp };
  /** How this framework stops components from rendering again, and keeps the elements of a list. */
  readonly advice?: { readonly rerender: string; readonly keys: string };
}
