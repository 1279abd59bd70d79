import { render } from 'preact';
import { createEpisodes } from '../episodes.js';

function countClashes(episodes) {
  let clashes = 0;
  for (const a of episodes) {
    for (const b of episodes) if (Math.abs(a.aired - b.aired) < a.minutes * 6e4) clashes++;
  }
  return clashes;
}

function Schedule() {
  return (
    <p class="lead">
      Tonight on Larkfield: tide tables, orchard walks and {countClashes(createEpisodes(33_000))} repeats from
      the archive.
    </p>
  );
}

export function mount(stage) {
  render(<Schedule />, stage);
}
