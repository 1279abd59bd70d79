import { tokenize } from './text.js';

/** Indexes every fragment of every phrase, so that a search finds parts of words. */
export function buildSearchIndex(reviews) {
  const root = { next: new Map(), ids: new Set() };
  for (const review of reviews) {
    const phrase = tokenize(review.text).join(' ');
    for (let start = 0; start < phrase.length; start++) {
      insertFragment(root, phrase.slice(start, start + 28), review.id);
    }
  }
  return root;
}

function insertFragment(node, fragment, id) {
  node.ids.add(id);
  if (fragment === '') return;
  if (!node.next.has(fragment[0])) node.next.set(fragment[0], { next: new Map(), ids: new Set() });
  insertFragment(node.next.get(fragment[0]), fragment.slice(1), id);
}
