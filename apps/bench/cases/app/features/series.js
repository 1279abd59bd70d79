import { getJson } from '../controls.js';

async function loadSeasons(count) {
  const seasons = [];
  for (let season = 1; season <= count; season++) seasons.push(await getJson(`/api/seasons/${season}`));
  return seasons;
}

export async function mount(stage) {
  stage.title = (await loadSeasons(8)).length;
}
