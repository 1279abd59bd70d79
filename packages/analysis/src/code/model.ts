import type { CallSite, Diagnostic, Frame } from '@tracebrief/trace';

/** Files that a trace does not hold. The host supplies them, so that the libraries touch no disk. */
export interface LocalFiles {
  /** The JSON text of a script's source map. */
  sourceMap(script: { url: string; sourceMapUrl?: string }): string | undefined;
  /** The text of a script, or of a source that a map names. */
  source(url: string): string | undefined;
}

/**
 * `own`: the user's code. `library`: dependencies and the runtime's modules. `thirdParty`: another site's
 * script. `builtin`: no script at all, as for native functions and the browser's own events.
 */
export type Owner = 'own' | 'library' | 'thirdParty' | 'builtin';

/** A place in the code as its author wrote it or, with no source map, as it was served. */
export interface CodeLocation {
  /** The function's name. For an event that calls no function, the event's name. */
  readonly name: string;
  /** The original file, such as `src/cart.js`, or else the script's URL. Empty for a built-in. */
  readonly file: string;
  /** Both count from 1, and are 0 when unknown. */
  readonly line: number;
  readonly column: number;
  /** Where the function starts: with `file` and `name`, it tells one function from another. */
  readonly functionLine: number;
  /** The script as it was served. */
  readonly url: string;
  readonly owner: Owner;
  /** Whether a source map gave this place. */
  readonly mapped: boolean;
}

export interface CodeIndex {
  /** Where a frame's function starts. A call site is passed on to `locatePosition`. Cached per object. */
  locate(frame: Frame | CallSite): CodeLocation;
  /** Any position of a script, such as a stack entry or a sample, with the function that encloses it. */
  locatePosition(site: CallSite): CodeLocation;
  /** The `owner` alone. It recovers no names, so it is cheap to ask for every frame. */
  ownerOf(frame: Frame | CallSite): Owner;
  /** Source maps that are missing or unreadable. */
  diagnostics(): Diagnostic[];
}
