import { addButton } from '../controls.js';
import { createEpisodes } from '../episodes.js';

function pickUnheard(episodes, heard) {
  const unheard = [];
  const known = new Set(heard);
  for (const { id } of episodes) {
    // The build sets REGRESSED.
    if (REGRESSED ? heard.lastIndexOf(id) < 0 : !known.has(id)) unheard.push(id);
  }
  return unheard;
}

function totalMinutes(episodes) {
  return episodes.reduce((sum, { minutes, title }) => sum + minutes + title.split(' ').length, 0);
}

export function mount(stage) {
  const episodes = createEpisodes(6600);
  const heard = episodes.map(({ id }) => id * 2);
  addButton('shuffle', function shuffleArchive() {
    stage.title = `${pickUnheard(episodes, heard).length} of ${totalMinutes(episodes)}`;
  });
}
