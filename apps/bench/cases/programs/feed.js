// Builds a podcast feed.
import { createEpisodes } from '../app/episodes.js';

function findPrevious(episode, episodes) {
  let previous;
  for (const other of episodes) {
    if (other.host === episode.host && other.aired < episode.aired && !(previous?.aired > other.aired))
      previous = other;
  }
  return previous;
}

function writeItem(episode, episodes) {
  return `<item><title>${episode.title}</title><link>${findPrevious(episode, episodes)?.id}</link></item>`;
}

const episodes = createEpisodes(10_000);
console.log(episodes.map((episode) => writeItem(episode, episodes)).join('').length);
