function measureLoudness(samples) {
  let peak = 0;
  for (let index = 0; index < samples.length; index++)
    peak = Math.max(peak, Math.log10(1 + samples[index] ** 2.2));
  return peak;
}

export function mount(stage) {
  const samples = Float32Array.from({ length: 320_000 }, (_, index) => (index % 97) / 97);
  requestAnimationFrame(function updateMeter() {
    stage.title = measureLoudness(samples);
    requestAnimationFrame(updateMeter);
  });
}
