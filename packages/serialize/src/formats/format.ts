import type { TreeNode } from '../tree.js';
import type { WeightNames } from '../weight.js';

export interface Format {
  /** Tells a model how to read the format. Send it once, before the first tree. */
  legend(names: WeightNames): string;
  write(root: TreeNode, names: WeightNames): string;
}
