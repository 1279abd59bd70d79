import { fillTiles } from '../controls.js';
import { createEpisodes } from '../episodes.js';

function shrinkToFit(tile) {
  for (let size = 20; size > 8 && tile.scrollHeight > 30; size -= 3) tile.style.fontSize = `${size}px`;
}

export function mount(stage) {
  fillTiles(stage, createEpisodes(330)).forEach(shrinkToFit);
}
