import { type Draft, indexDepthFirst, type TreeNode } from '../tree.js';
import { indexUrls, readUrlTable, writeUrlTable } from '../urls.js';
import { type Format, NUMBER } from './format.js';
import { LABEL_LEGEND, readLabel, writeLabel } from './label.js';

const ROW = new RegExp(String.raw`^(\d+) (.+) (${NUMBER})(?:/(${NUMBER}))?( @\d*)?( \*)?$`);

export const outline: Format = {
  legend:
    'Tree rows, in call order: depth name total/self (one number if equal), * if selected. ' +
    "@n is the URL listed on top (…/ is the folder above), @ is none, otherwise it is the parent's. " +
    LABEL_LEGEND,

  write(root) {
    const nodes = indexDepthFirst(root);
    const urls = indexUrls(nodes);
    const rows = nodes.map(({ node, parent, depth }) => {
      const self = node.selfTime === node.duration ? '' : `/${node.selfTime}`;
      const url = node.url === parent?.node.url ? '' : ` @${urls.get(node.url) ?? ''}`;
      return `${depth} ${writeLabel(node)} ${node.duration}${self}${url}${node.selected ? ' *' : ''}`;
    });
    return [...writeUrlTable(urls), ...rows].join('\n');
  },
};

/** The tree that `outline` text describes. Throws a `SyntaxError` on any other text. */
export function decodeOutline(text: string): TreeNode {
  const { urls, rows } = readUrlTable(text);
  const path: Draft[] = [];
  for (const row of rows) {
    const [, level, label, duration, selfTime = duration, urlMark, selected] = ROW.exec(row) ?? [];
    const depth = Number(level);
    const parent: Draft | undefined = path[depth - 1];
    const urlIndex = urlMark?.slice(2);
    const url = urlMark ? (urlIndex ? urls[Number(urlIndex)] : undefined) : parent?.url;
    const isInPlace = parent !== undefined || (depth === 0 && path.length === 0);
    if (!isInPlace || (urlIndex && url === undefined))
      throw new SyntaxError(`Not an outline row here: ${row}`);
    const node: Draft = {
      ...readLabel(label),
      duration: Number(duration),
      selfTime: Number(selfTime),
      ...(url !== undefined && { url }),
      ...(selected && { selected: true }),
      children: [],
    };
    parent?.children.push(node);
    path.length = depth;
    path.push(node);
  }
  if (path.length === 0) throw new SyntaxError('A tree needs at least one row');
  return path[0];
}
