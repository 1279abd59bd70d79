function convolveReverb(samples, taps) {
  const mixed = new Float32Array(samples.length);
  for (let index = taps; index < samples.length; index++) {
    for (let tap = 1; tap < taps; tap++) mixed[index] += samples[index - tap] / tap;
  }
  return mixed;
}

addEventListener('message', function encodeClip({ data }) {
  postMessage(convolveReverb(new Float32Array(data).fill(0.5), 6000).length);
});
