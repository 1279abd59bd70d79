import type { CallSite, Diagnostic, Frame, FrameId, Micros, SliceId, Thread } from '@tracebrief/trace';
import type { Ownership, Side } from './ownership.js';
import type { SourceText } from './source-text.js';

/** A place in the code as its author wrote it or, with no source map, as it was served. */
export interface CodeLocation {
  /** The function's name. For an event that calls no function, the event's name. */
  readonly name: string;
  /** Whether the source gives the function no name, so that `name` describes it: `map callback in Row`. */
  readonly anonymous: boolean;
  /** The named function around an anonymous one, or the class of a method, where the source was read. */
  readonly within: string | undefined;
  /** The original file, such as `src/cart.js`, or else the script's URL. Empty for a built-in. */
  readonly file: string;
  /** Both count from 1, and are 0 when unknown. */
  readonly line: number;
  readonly column: number;
  /** Where the function starts: with `file` and `name`, it tells one function from another. */
  readonly functionLine: number;
  /** The script as it was served. */
  readonly url: string;
  readonly owner: Side;
  /** Whether a source map gave this place. */
  readonly mapped: boolean;
}

/** The text of a script, an original source, a document or a stylesheet. */
export interface FileText {
  /** A URL, or an original file's path. */
  readonly file: string;
  readonly text: string;
}

/** Text that can be asked for. It may turn out that neither the trace nor a local file holds it. */
export interface HeldText {
  /** A URL, or an original file's path. */
  readonly url: string;
  read(): FileText | undefined;
  /** For a bundle, the user's own sources that it was built from. */
  originals(): FileText[];
}

/** A function's text and where in it the samples fell. */
export interface FunctionCode {
  /** Undefined when the text is not held. */
  readonly source: FileText | undefined;
  /** Its offsets in `source`. Undefined where that text has no function at the position. */
  readonly span: { readonly name: string; readonly start: number; readonly end: number } | undefined;
  /** Costliest first. Lines and columns count from 1, and a column is 0 when the profile records only lines. */
  readonly costs: readonly { readonly line: number; readonly column: number; readonly time: Micros }[];
}

export interface FunctionProfile extends FunctionCode {
  /** Over the whole recording. Recursive calls count once. */
  readonly total: Micros;
  readonly self: Micros;
  /** What it called, costliest first, each with its longest slice. */
  readonly callees: readonly { readonly slice: SliceId; readonly time: Micros }[];
  /**
   * Functions whose samples V8 credited to this one because it had inlined them, costliest first.
   * Those of a file with under 5% of `total` are left out.
   */
  readonly inlined: readonly FunctionCode[];
}

export interface Bundle {
  readonly files: readonly string[];
  /** How many of the script's characters came from a file. The first call decodes the map. */
  sizeOf(file: string): number;
}

export interface CodeIndex {
  readonly ownership: Ownership;
  /** Where a frame's function starts. A call site is passed on to `locatePosition`. Cached per object. */
  locate(frame: Frame | CallSite): CodeLocation;
  /** As `locate`, with no parse: only a declared or listed name is recovered. For checks of many frames. */
  sketch(frame: Frame): CodeLocation;
  /** Any position of a script, such as a stack entry or a sample, with the function that encloses it. */
  locatePosition(site: CallSite): CodeLocation;
  /** The `file` alone, which is cheaper than a name. */
  fileOf(frame: Frame): string;
  /** The `owner` alone. It recovers no names, so it is cheap to ask for every frame. */
  ownerOf(frame: Frame | CallSite): Side;
  /** A function with its sampled time, and that of the callbacks written inside it, over the whole recording. */
  functionCode(thread: Thread, frame: FrameId): FunctionProfile;
  /** Scripts, documents and stylesheets, then the original sources of their maps. */
  texts(): readonly HeldText[];
  /** The text that a location points into. */
  source(location: Pick<CodeLocation, 'url' | 'file'>): SourceText | undefined;
  /** What a script was built from. Undefined with no source map. */
  bundle(url: string): Bundle | undefined;
  /** Source maps that are missing, unreadable or of another build. */
  diagnostics(): Diagnostic[];
}
