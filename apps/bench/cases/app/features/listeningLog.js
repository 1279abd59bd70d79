import { addButton } from '../controls.js';

function compactLog(entries) {
  const kept = [];
  for (const entry of entries) if (kept.lastIndexOf(entry) < 0) kept.push(entry);
  return kept;
}

export function mount(stage) {
  const entries = Array.from({ length: 24_000 }, (_, index) => index * 7);
  let passes = 3;
  function syncLog() {
    stage.title = compactLog(entries).length;
    if (--passes > 0) setTimeout(syncLog, 60);
  }
  addButton('like');
  document
    .getElementById('toolbar')
    .addEventListener('pointerover', () => setTimeout(syncLog, 60), { once: true });
}
