import type { Work } from '../../attribution/work.js';
import type { CodeLocation } from '../../code/model.js';

/** What a mechanism says of some work that shows it, beside evidence of its own. */
export interface Seen {
  readonly kind: string;
  /** The share of the work's time that its fix would take away. */
  readonly removable: number;
  /** The very line to change, where that is known. */
  readonly line?: CodeLocation | undefined;
  /** Failing that, the function to look at. By default the hottest line of the user's function, or that function. */
  readonly location?: CodeLocation | undefined;
  /** What it names was not on the stack, and only ran close to the work. */
  readonly isInferred?: boolean;
}

/** A way in which work comes to be slow. It returns undefined for work that does not show it. */
export const mechanism = <const Found extends Seen>(see: (work: Work) => Found | undefined) => see;
