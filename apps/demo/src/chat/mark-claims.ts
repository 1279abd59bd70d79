import type { Claim } from '@tracebrief/assistant/chat';
import type { PhrasingContent, Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';
import { withBrackets } from '../ui/citations.js';

/** A claim as an element that Markdown itself cannot make: `<data>` for a good key, `<mark>` if not found. */
const elementOf = ({ text, found }: Claim): PhrasingContent => ({
  type: 'emphasis',
  data: { hName: found ? 'data' : 'mark', hProperties: found ? { value: text } : {} },
  children: [{ type: 'text', value: text }],
});

/** A remark plugin that sets apart cited keys and whatever was not found in the trace. */
export const markClaims = (claims: readonly Claim[]) => (tree: Root) => {
  const marked = claims.filter(({ type, found }) => type === 'key' || !found);

  visit(tree, (node, index, parent) => {
    if ((node.type !== 'text' && node.type !== 'inlineCode') || !parent || index === undefined) return;
    const { offset: from = 0 } = node.position?.start ?? {};
    const { offset: to = 0 } = node.position?.end ?? {};
    const isInLink = parent.type === 'link' || parent.type === 'linkReference';
    const pieces: PhrasingContent[] = [];
    let done = 0;
    const keepUpTo = (end: number) =>
      end > done && pieces.push({ type: node.type, value: node.value.slice(done, end) });

    for (const claim of marked) {
      if (claim.start < from || claim.end > to || (isInLink && claim.found)) continue;
      // Parsing drops escapes and indentation, so a claim is at its offset or somewhat before it.
      const start = node.value.lastIndexOf(claim.text, claim.start - from);
      if (start < done) continue;
      const place = withBrackets(node.value, { start, end: start + claim.text.length });
      keepUpTo(place.start);
      pieces.push(elementOf(claim));
      done = place.end;
    }
    if (pieces.length === 0) return;
    keepUpTo(node.value.length);
    parent.children.splice(index, 1, ...pieces);
    return [SKIP, index + pieces.length];
  });
};
