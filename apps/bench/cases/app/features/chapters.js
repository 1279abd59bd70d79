import { addButton, fillTiles } from '../controls.js';
import { createEpisodes } from '../episodes.js';

function placeMarkers(tiles) {
  for (const tile of tiles) tile.style.paddingLeft = `${1 + (tile.getBoundingClientRect().width % 7)}px`;
}

export function mount(stage) {
  const tiles = fillTiles(stage, createEpisodes(600));
  addButton('chapters', function showChapters() {
    placeMarkers(tiles);
  });
}
