import { addButton } from '../controls.js';

function boxSamples(count) {
  const boxed = [];
  for (let index = 0; index < count; index++)
    boxed.push({ at: [index], level: { left: [index], right: [index] } });
  return boxed;
}

export function mount() {
  const recent = [];
  addButton('trim', function openTrimmer() {
    for (let pass = 0; pass < 24; pass++) recent[pass % 4] = boxSamples(150_000);
  });
}
