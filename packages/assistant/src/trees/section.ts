import { fitTree, type Section, treeLegend } from '@tracebrief/serialize';
import type { ReplyPart, Session } from '../types.js';
import { callTreeSource, type TreeView } from './source.js';

const CALLS_LEGEND =
  'Times are ms. +N more sums N folded siblings. +lib(hottest) or +recursion: self time includes such calls. Sampling can miss calls, so × is a minimum.';

/** Rows below 2% of a tree are noise at the default budget. A larger budget asks for finer rows. */
const minShareFor = (maxTokens: number) => 0.02 * Math.min(1, 1200 / maxTokens) ** 2;

export const treeLegends = ({ format }: Session): ReplyPart[] => [
  { legend: `${treeLegend(format)} ${CALLS_LEGEND}` },
];

/** A call tree that takes whatever room the reply gives it. */
export function treeSection(session: Session, view: TreeView): Section {
  const { format, countTokens } = session;
  const source = callTreeSource(session, view);
  const minShare = minShareFor(session.maxTokens);
  return (maxTokens) => fitTree(source, { format, maxTokens, countTokens, minShare });
}
