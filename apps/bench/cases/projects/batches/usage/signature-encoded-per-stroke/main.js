import SignaturePad from 'signature_pad';

const pad = new SignaturePad(document.querySelector('canvas'), { backgroundColor: 'white' });

pad.fromDataURL('/hull.jpg', { width: 1800, height: 1000 });
const undoSteps = [];

function saveUndoStep() {
  undoSteps.push(pad.toDataURL());
}

function countStrokes() {
  document.querySelector('#strokes').textContent = `${pad.toData().length} strokes`;
}

pad.addEventListener('endStroke', countStrokes);
pad.addEventListener('endStroke', saveUndoStep);
