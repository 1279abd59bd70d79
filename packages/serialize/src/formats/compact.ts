import { escapeSemicolons } from '../escape.js';
import { childRange, type Draft, indexBreadthFirst } from '../tree.js';
import { indexUrls, readUrlTable, writeUrlTable } from '../urls.js';
import { type FullTree, type WeightOptions, withWeight } from '../weight.js';
import { NUMBER, readNode } from './decode.js';
import type { Format } from './format.js';
import { LABEL_LEGEND, writeLabel } from './label.js';

const ROW = new RegExp(String.raw`^(\d+);([^;]*);(${NUMBER});(${NUMBER});(\d*);(?:(\d+)(?:-(\d+))?)?(;S)?$`);

export const compact: Format = {
  legend: ({ total, self }) =>
    `Tree rows: id;name;${total};${self};urlIndex;childRange, then ;S if selected. ` +
    'A child range includes both ends. "@n" lines list the URLs (…/ is the folder above). ' +
    LABEL_LEGEND,

  write(root) {
    const nodes = indexBreadthFirst(root);
    const urls = indexUrls(nodes);
    const rows = nodes.map((entry) => {
      const { id, node } = entry;
      const label = escapeSemicolons(writeLabel(node));
      const fields = [id, label, node.duration, node.selfTime, urls.get(node.url), childRange(entry)];
      return fields.join(';') + (node.selected ? ';S' : '');
    });
    return [...writeUrlTable(urls), ...rows].join('\n');
  },
};

/** The tree that `compact` text describes. Throws a `SyntaxError` on any other text. */
export function decodeCompact<Weight extends string = 'duration'>(
  text: string,
  { weight }: WeightOptions<Weight> = {},
): FullTree<Weight> {
  const { urls, rows } = readUrlTable(text);
  const nodes: Draft[] = [];
  /** By position. Breadth-first order hands out the ranges one after another, and the root has no parent. */
  const parents: (Draft | undefined)[] = [undefined];
  for (const row of rows) {
    const [, id, label, duration, selfTime, urlIndex, first, last = first, selected] = ROW.exec(row) ?? [];
    const url = urlIndex ? urls[Number(urlIndex)] : undefined;
    const isInPlace = Number(id) === nodes.length + 1 && nodes.length < parents.length;
    const hasValidRange = !first || (Number(first) === parents.length + 1 && Number(last) <= rows.length);
    if (!isInPlace || !hasValidRange || (urlIndex && url === undefined)) {
      throw new SyntaxError(`Not a compact row here: ${row}`);
    }
    const node = readNode({ label, duration, selfTime, url, selected });
    parents[nodes.length]?.children.push(node);
    nodes.push(node);
    while (parents.length < Number(last)) parents.push(node);
  }
  if (nodes.length === 0) throw new SyntaxError('A tree needs at least one row');
  return withWeight(nodes[0], weight);
}
