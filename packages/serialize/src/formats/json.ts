import { indexDepthFirst } from '../tree.js';
import type { Format } from './format.js';

export const json: Format = {
  legend: ({ total, self }) =>
    'Trees are JSON arrays with an object for each node, the root first. ' +
    `${total} includes the children, ${self} does not, and children lists their ids.`,

  write(root, { total, self }) {
    const objects = indexDepthFirst(root).map(({ id, node, childIds }) => {
      const { name, selected = false, duration, selfTime } = node;
      return JSON.stringify({ id, name, selected, [total]: duration, [self]: selfTime, children: childIds });
    });
    return `[${objects.join(',\n')}]`;
  },
};
