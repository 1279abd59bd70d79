import { addButton } from '../controls.js';

function boxSamples(count) {
  let boxed;
  for (let index = 0; index < count; index++) boxed = new Sample(index, boxed);
  return boxed;
}

class Sample {
  constructor(at, previous) {
    this.at = at;
    this.previous = previous;
  }
}

export function mount() {
  const recent = [];
  addButton('trim', function openTrimmer() {
    for (let pass = 0; pass < 16; pass++) recent[pass % 4] = boxSamples(1_000_000);
  });
}
