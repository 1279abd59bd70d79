import lunr from 'lunr';
import { words } from './data.js';

const bodies = Array.from({ length: 50 }, () => words(90));
export const articles = Array.from({ length: 1500 }, (_, id) => ({
  id,
  title: words(4),
  body: bodies[id % 50],
}));

export function buildIndex(documents) {
  return lunr((builder) => {
    builder.field('title');
    builder.field('body');
    for (const article of documents) builder.add(article);
  });
}
