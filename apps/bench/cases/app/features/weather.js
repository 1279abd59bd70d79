import { getJson } from '../controls.js';

function sievePalette(pixels) {
  const colours = [];
  for (const pixel of pixels)
    if (!colours.some((colour) => Math.abs(colour - pixel) < 2)) colours.push(pixel);
  return colours;
}

export function mount(stage) {
  setTimeout(async function showForecast() {
    setTimeout(function themeFromCover() {
      stage.title = sievePalette(Array.from({ length: 56_000 }, (_, index) => index * 3)).length;
    });
    stage.title = await getJson('/api/shipping-forecast');
  }, 300);
}
