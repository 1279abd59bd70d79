import { addButton } from '../controls.js';
import { createEpisodes } from '../episodes.js';

function editDistance(a, b) {
  const row = Array.from(b, (_, index) => index + 1);
  for (let i = 0; i < a.length; i++) {
    let diagonal = i;
    let left = i + 1;
    for (let j = 0; j < b.length; j++) {
      left = Math.min(left + 1, row[j] + 1, diagonal + (a[i] === b[j] ? 0 : 1));
      diagonal = row[j];
      row[j] = left;
    }
  }
  return row.at(-1);
}

export function mount(stage) {
  const titles = createEpisodes(280).map(({ title }) => title);
  addButton('tidy', function findRepeats() {
    stage.title = titles.filter(
      (title) => titles.filter((other) => editDistance(title, other) < 4).length > 1,
    ).length;
  });
}
