import type { TreeNode } from '../tree.js';

export interface Format {
  /** Tells a model how to read the format. Send it once, before the first tree. */
  readonly legend: string;
  write(root: TreeNode): string;
}
