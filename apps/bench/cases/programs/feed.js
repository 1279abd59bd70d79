// Builds a podcast feed.
import { createEpisodes } from '../app/episodes.js';

const SERIES = 144;

function findPrevious(episode, episodes) {
  let previous;
  for (const other of episodes) {
    if (
      other.id % SERIES === episode.id % SERIES &&
      other.aired < episode.aired &&
      !(previous?.aired > other.aired)
    )
      previous = other;
  }
  return previous;
}

function writeItem(episode, episodes) {
  return `<item><title>${episode.title}</title><link>${findPrevious(episode, episodes)?.id}</link></item>`;
}

const episodes = createEpisodes(16_000);
console.log(episodes.map((episode) => writeItem(episode, episodes)).join('').length);
