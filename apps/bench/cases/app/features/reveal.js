import { fillTiles } from '../controls.js';
import { createEpisodes } from '../episodes.js';

function revealTiles(tiles) {
  for (const tile of tiles)
    tile.style.borderLeftWidth = tile.style.minHeight = `${Math.abs(tile.offsetTop - scrollY) / 500}px`;
}

export function mount(stage) {
  const tiles = fillTiles(stage, createEpisodes(260));
  addEventListener('scroll', () => revealTiles(tiles));
}
