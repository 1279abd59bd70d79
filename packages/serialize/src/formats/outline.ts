import { type Draft, indexDepthFirst, type TreeNode } from '../tree.js';
import { indexUrls, readUrlTable, writeUrlTable } from '../urls.js';
import { asTitle, type FullTree, tidy, type WeightOptions, withWeight } from '../weight.js';
import { NUMBER, readNode } from './decode.js';
import type { Format } from './format.js';
import { LABEL_LEGEND, writeLabel } from './label.js';

/** Stands for the parent's total. */
const SAME = '=';
const ROW = new RegExp(String.raw`^(\d+) (.+?)(?: (${NUMBER}|${SAME})(?:/(${NUMBER}))?)?( @\d*)?( \*)?$`);

/** From this share of the tree, and on a selected row inside it, a parent's self time is written although a reader could work it out. */
const NOTABLE_SHARE = 0.05;

/** `.5` for 0.5, which is two tokens fewer. */
const short = (value: number) => String(value).replace(/^0\./, '.');

/** What a node's children leave of its time. */
function impliedSelfTime({ duration, children }: TreeNode): number {
  if (children.length === 0) return duration;
  return tidy(children.reduce((left, child) => left - child.duration, duration));
}

export const outline: Format = {
  legend: ({ self }) =>
    `Tree rows, in call order: depth name total/self @url, * if selected. With no /self, ${asTitle(self).replace(/^./, (first) => first.toLowerCase())} is what the children leave. ` +
    "@n is the URL listed on top (…/ is the folder above), @ is none. A missing URL, and a total that is missing or =, is the parent's. " +
    LABEL_LEGEND,

  write(root) {
    const nodes = indexDepthFirst(root);
    const urls = indexUrls(nodes);
    const rows = nodes.map(({ node, parent, depth }) => {
      const least = node.selected && parent ? 0 : root.duration * NOTABLE_SHARE;
      const isNotable = node.children.length > 0 && node.selfTime > least;
      const self = isNotable || node.selfTime !== impliedSelfTime(node) ? `/${short(node.selfTime)}` : '';
      // A row with no figure reads as one that costs nothing, which is true only of a mere step to its child.
      const isStep = node.selfTime === 0 && !self && node.key === undefined && node.children.length > 0;
      const time = node.duration !== parent?.node.duration ? short(node.duration) : isStep ? '' : SAME;
      const url = node.url === parent?.node.url ? '' : ` @${urls.get(node.url) ?? ''}`;
      return `${depth} ${writeLabel(node)}${time && ` ${time}`}${self}${url}${node.selected ? ' *' : ''}`;
    });
    return [...writeUrlTable(urls), ...rows].join('\n');
  },
};

/** The tree that `outline` text describes. Throws a `SyntaxError` on any other text. */
export function decodeOutline<Weight extends string = 'duration'>(
  text: string,
  { weight }: WeightOptions<Weight> = {},
): FullTree<Weight> {
  const { urls, rows } = readUrlTable(text);
  const path: Draft[] = [];
  const withoutSelfTime: Draft[] = [];
  for (const row of rows) {
    const [, level, label, total = SAME, selfTime, urlMark, selected] = ROW.exec(row) ?? [];
    const depth = Number(level);
    const parent: Draft | undefined = path[depth - 1];
    const urlIndex = urlMark?.slice(2);
    const url = urlMark ? (urlIndex ? urls[Number(urlIndex)] : undefined) : parent?.url;
    const isInPlace = parent !== undefined || (depth === 0 && path.length === 0 && total !== SAME);
    if (!isInPlace || (urlIndex && url === undefined))
      throw new SyntaxError(`Not an outline row here: ${row}`);
    const duration = total === SAME ? String(parent.duration) : total;
    const node = readNode({ label, duration, selfTime, url, selected });
    if (selfTime === undefined) withoutSelfTime.push(node);
    parent?.children.push(node);
    path.length = depth;
    path.push(node);
  }
  if (path.length === 0) throw new SyntaxError('A tree needs at least one row');
  for (const node of withoutSelfTime) Object.assign(node, { selfTime: impliedSelfTime(node) });
  return withWeight(path[0], weight);
}
