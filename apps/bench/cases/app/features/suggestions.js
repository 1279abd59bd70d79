import { addButton } from '../controls.js';
import { createEpisodes } from '../episodes.js';

const loadTaste = async () => createEpisodes(900);

function scoreAffinity(episode, heard) {
  let score = 0;
  for (const other of heard) {
    for (const word of other.title.split(' ')) if (episode.title.includes(word)) score++;
  }
  return score;
}

export function mount(stage) {
  const episodes = createEpisodes(2000);
  addButton('suggest', async function suggestNext() {
    const heard = await loadTaste();
    stage.title = Math.max(...episodes.map((episode) => scoreAffinity(episode, heard)));
  });
}
