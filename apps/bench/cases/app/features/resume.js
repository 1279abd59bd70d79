import { getJson } from '../controls.js';

function verifyCache(bytes) {
  let crc = -1;
  for (let pass = 0; pass < 60; pass++) {
    for (let index = 0; index < bytes.length; index++) {
      crc ^= bytes[index];
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (-(crc & 1) & 0xedb88320);
    }
  }
  return crc;
}

export function mount(stage) {
  setTimeout(async function restoreSession() {
    stage.title = verifyCache(new Uint8Array(1 << 20));
    await getJson('/api/resume-point');
  }, 300);
}
