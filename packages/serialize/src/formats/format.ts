import type { TreeNode } from '../tree.js';

export interface Format {
  /** Tells a model how to read the format. Send it once, before the first tree. */
  readonly legend: string;
  write(root: TreeNode): string;
}

/** A number as `String` writes it, as a pattern for decoders. */
export const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e[+-]\d+)?`;
