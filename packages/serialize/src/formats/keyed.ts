import { childRange, type IndexedNode, indexBreadthFirst, indexDepthFirst, type TreeNode } from '../tree.js';
import { indexUrls } from '../urls.js';
import { asTitle } from '../weight.js';
import type { Format } from './format.js';
import { LABEL_LEGEND, writeLabel } from './label.js';

function keyedFormat(
  childrenLegend: string,
  index: (root: TreeNode) => IndexedNode[],
  writeChildren: (parent: IndexedNode, nodes: readonly IndexedNode[]) => string,
): Format {
  return {
    legend: ({ total, self }) =>
      `Trees have a block for each node, the root first. ${asTitle(total)} includes the children and ${asTitle(self)} does not. ` +
      `URL is an index into allUrls, from 0. Children ${childrenLegend}. ${LABEL_LEGEND}`,

    write(root, names) {
      const [total, self] = [names.total, names.self].map(asTitle);
      const nodes = index(root);
      const urls = indexUrls(nodes);
      const blocks = nodes.map((entry) => {
        const { id, node, childIds } = entry;
        const lines = [
          `Node: ${id} - ${writeLabel(node)}`,
          `Selected: ${node.selected ?? false}`,
          `${total}: ${node.duration}`,
          `${self}: ${node.selfTime}`,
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
