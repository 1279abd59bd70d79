import { createEpisodes } from '../episodes.js';

function findStalled(downloads) {
  return downloads.filter(({ aired }) => new Date(aired).toISOString().startsWith('1970'));
}

export function mount(stage) {
  const downloads = createEpisodes(4000);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = function pumpQueue() {
    stage.title = findStalled(downloads).length;
    port2.postMessage(null);
  };
  port2.postMessage(null);
}
