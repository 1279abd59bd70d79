import { indexDepthFirst } from '../tree.js';
import type { Format } from './format.js';

export const json: Format = {
  legend:
    'Trees are JSON arrays with an object for each node, the root first. ' +
    'duration includes the children, selfTime does not, and children lists their ids.',

  write(root) {
    const objects = indexDepthFirst(root).map(({ id, node, childIds }) => {
      const { name, selected = false, duration, selfTime } = node;
      return JSON.stringify({ id, name, selected, duration, selfTime, children: childIds });
    });
    return `[${objects.join(',\n')}]`;
  },
};
