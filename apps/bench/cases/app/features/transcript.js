import { addButton } from '../controls.js';

const LINE =
  '<p><time>0:00</time> <b>Host</b> <span>and</span> <span>that</span> <span>was</span> <i>the tide</i></p>';

export function mount(stage) {
  const transcript = Object.assign(document.createElement('div'), { innerHTML: LINE.repeat(7000) });
  addButton('transcript', function expandTranscript() {
    stage.append(transcript);
  });
}
