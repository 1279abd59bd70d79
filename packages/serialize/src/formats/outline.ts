import { type Draft, indexDepthFirst, type TreeNode } from '../tree.js';
import { indexUrls, readUrlTable, writeUrlTable } from '../urls.js';
import { NUMBER, readNode } from './decode.js';
import type { Format } from './format.js';
import { LABEL_LEGEND, writeLabel } from './label.js';

const ROW = new RegExp(String.raw`^(\d+) (.+) (${NUMBER})(?:/(${NUMBER}))?( @\d*)?( \*)?$`);

/** `.5` for 0.5, which is two tokens fewer. */
const short = (value: number) => String(value).replace(/^0\./, '.');

/** Most leaves spend all their time themselves and most parents none, so only other self times are written. */
const impliedSelfTime = ({ duration, children }: TreeNode) => (children.length > 0 ? 0 : duration);

export const outline: Format = {
  legend:
    'Tree rows, in call order: depth name total/self, * if selected. With no /self, a leaf is all self time and a parent has none. ' +
    "@n is the URL listed on top (…/ is the folder above), @ is none, otherwise it is the parent's. " +
    LABEL_LEGEND,

  write(root) {
    const nodes = indexDepthFirst(root);
    const urls = indexUrls(nodes);
    const rows = nodes.map(({ node, parent, depth }) => {
      const self = node.selfTime === impliedSelfTime(node) ? '' : `/${short(node.selfTime)}`;
      const url = node.url === parent?.node.url ? '' : ` @${urls.get(node.url) ?? ''}`;
      return `${depth} ${writeLabel(node)} ${short(node.duration)}${self}${url}${node.selected ? ' *' : ''}`;
    });
    return [...writeUrlTable(urls), ...rows].join('\n');
  },
};

/** The tree that `outline` text describes. Throws a `SyntaxError` on any other text. */
export function decodeOutline(text: string): TreeNode {
  const { urls, rows } = readUrlTable(text);
  const path: Draft[] = [];
  const withoutSelfTime: Draft[] = [];
  for (const row of rows) {
    const [, level, label, duration, selfTime, urlMark, selected] = ROW.exec(row) ?? [];
    const depth = Number(level);
    const parent: Draft | undefined = path[depth - 1];
    const urlIndex = urlMark?.slice(2);
    const url = urlMark ? (urlIndex ? urls[Number(urlIndex)] : undefined) : parent?.url;
    const isInPlace = parent !== undefined || (depth === 0 && path.length === 0);
    if (!isInPlace || (urlIndex && url === undefined))
      throw new SyntaxError(`Not an outline row here: ${row}`);
    const node = readNode({ label, duration, selfTime, url, selected });
    if (selfTime === undefined) withoutSelfTime.push(node);
    parent?.children.push(node);
    path.length = depth;
    path.push(node);
  }
  if (path.length === 0) throw new SyntaxError('A tree needs at least one row');
  for (const node of withoutSelfTime) Object.assign(node, { selfTime: impliedSelfTime(node) });
  return path[0];
}
