import { cloneDeep, isEqual } from 'lodash-es';
import { addButton } from '../controls.js';
import { createEpisodes } from '../episodes.js';

const history = [];

function rememberState(library) {
  const copy = cloneDeep(library);
  if (!isEqual(copy, history.at(-1) ?? library)) history.push(copy);
}

export function mount() {
  const library = { queue: [], episodes: createEpisodes(150_000) };
  addButton('queue', function addToQueue() {
    rememberState(library);
    library.queue.push(library.episodes[0]);
  });
}
