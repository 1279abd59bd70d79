import { addSearchBox } from '../controls.js';
import { createEpisodes } from '../episodes.js';

function compareTitles(a, b) {
  return a.title.localeCompare(b.title, 'en', { numeric: true, sensitivity: 'base' });
}

export function mount(stage) {
  const episodes = createEpisodes(6000);
  addSearchBox(function refreshResults({ target }) {
    stage.title = episodes.toSorted(compareTitles).find(({ title }) => title.includes(target.value))?.title;
  });
}
