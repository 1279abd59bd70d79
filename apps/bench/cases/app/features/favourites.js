import { addButton, addSearchBox, getJson } from '../controls.js';
import { createEpisodes } from '../episodes.js';

export function mount() {
  const episodes = createEpisodes(300);
  addButton('like', function saveFavourite() {
    getJson('/api/favourites');
  });
  addSearchBox(function countMatches({ target }) {
    target.title = `${episodes.filter(({ title }) => title.includes(target.value)).length} episodes`;
  });
}
