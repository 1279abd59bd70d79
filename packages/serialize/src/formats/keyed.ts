import { childRange, type IndexedNode, indexBreadthFirst, indexDepthFirst, type TreeNode } from '../tree.js';
import { indexUrls } from '../urls.js';
import type { Format } from './format.js';
import { LABEL_LEGEND, writeLabel } from './label.js';

function keyedFormat(
  childrenLegend: string,
  index: (root: TreeNode) => IndexedNode[],
  writeChildren: (parent: IndexedNode, nodes: readonly IndexedNode[]) => string,
): Format {
  return {
    legend:
      'Trees have a block for each node, the root first. Duration includes the children and Self Time does not. ' +
      `URL is an index into allUrls, from 0. Children ${childrenLegend}. ${LABEL_LEGEND}`,

    write(root) {
      const nodes = index(root);
      const urls = indexUrls(nodes);
      const blocks = nodes.map((entry) => {
        const { id, node, childIds } = entry;
        const lines = [
          `Node: ${id} - ${writeLabel(node)}`,
          `Selected: ${node.selected ?? false}`,
          `Duration: ${node.duration}`,
          `Self Time: ${node.selfTime}`,
        ];
        if (node.url !== undefined) lines.push(`URL: ${urls.get(node.url)}`);
        if (childIds.length > 0) lines.push(`Children:${writeChildren(entry, nodes)}`);
        return lines.join('\n');
      });
      return [`allUrls = ${JSON.stringify([...urls.keys()])}`, ...blocks].join('\n\n');
    },
  };
}

export const keyed = keyedFormat(
  'has a line with the id and name of each',
  indexDepthFirst,
  (parent, nodes) => parent.childIds.map((id) => `\n  ${id} - ${writeLabel(nodes[id - 1].node)}`).join(''),
);

export const keyedIds = keyedFormat(
  'lists their ids',
  indexDepthFirst,
  (parent) => ` ${parent.childIds.join(', ')}`,
);

export const keyedRanges = keyedFormat(
  'is a range of ids with both ends included',
  indexBreadthFirst,
  (parent) => ` ${childRange(parent)}`,
);
