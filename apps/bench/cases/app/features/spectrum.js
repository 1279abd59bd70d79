import { addButton } from '../controls.js';

function fourierTransform(samples) {
  const bins = new Float32Array(samples.length);
  for (let k = 0; k < bins.length; k++) {
    for (let n = 0; n < samples.length; n++)
      bins[k] += samples[n] * Math.cos((2 * Math.PI * k * n) / samples.length);
  }
  return bins;
}

export function mount(stage) {
  const samples = Float32Array.from({ length: 4500 }, (_, index) => Math.sin(index / 9));
  addButton('spectrum', function openSpectrum() {
    requestAnimationFrame(function paintSpectrum() {
      stage.title = fourierTransform(samples)[80];
    });
  });
}
