import { isMinifiedPlace } from '../code/minified.js';
import type { CodeLocation } from '../code/model.js';
import type { Caller } from './callers.js';

/** The engine's and the browser's work, with no script above it. */
type Activity = 'runtime' | 'gc' | 'parsing' | 'browser';

export const isActivity = (type: string): type is Activity =>
  type === 'runtime' || type === 'gc' || type === 'parsing' || type === 'browser';

/** What a share of a thread's time is owed to, before anything is said about why it is slow. */
export type Subject =
  /** One of the user's functions, by a row of it. `innermost` is the callback inside it where the time is. */
  | { readonly type: 'function'; readonly row: number; readonly innermost: number }
  /** A package that none of the user's functions stands out as the caller of. */
  | { readonly type: 'package'; readonly name: string }
  /** A framework's work, with the components that it renders. */
  | { readonly type: 'update' }
  /** Loading one package's modules, or with no name those of the rest. */
  | { readonly type: 'modules'; readonly name: string | undefined }
  | { readonly type: 'thirdParty'; readonly name: string }
  /** Style, layout and paint that no other charge brought about. */
  | { readonly type: 'rendering'; readonly changer: Caller | undefined }
  | { readonly type: Activity };

export interface Charge {
  readonly subject: Subject;
  /** The rows whose self time it has, in order. No row is in two charges. */
  readonly rows: number[];
}

/** Tells one function from another, whether the location is its start or a line in it. */
export const functionId = ({ file, functionLine, line, mapped, name, column }: CodeLocation): string =>
  `function ${file}:${functionLine || line} ${isMinifiedPlace({ mapped, column }) ? column : name}`;
