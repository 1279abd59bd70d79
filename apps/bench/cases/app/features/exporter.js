import { addButton } from '../controls.js';

export function mount(stage) {
  const worker = new Worker('/workers/encoder.js');
  worker.onmessage = function offerDownload({ data }) {
    stage.title = data;
  };
  addButton('export', () => worker.postMessage(60_000));
}
