import { records } from './data.js';

const payload = JSON.stringify(records(400), null, 2);
const editor = CodeMirror(document.getElementById('editor'), {
  mode: 'application/json',
  lineNumbers: true,
  readOnly: true,
  viewportMargin: Infinity,
});

function showSize() {
  document.getElementById('size').textContent = `${new Blob([payload]).size} bytes`;
}

function showPayload() {
  editor.setValue(payload);
}

document.getElementById('open').addEventListener('click', showSize);
document.getElementById('open').addEventListener('click', showPayload);
