import { marked } from 'marked';
import Quill from 'quill';
import TurndownService from 'turndown';
import { markdown } from './data.js';

const form = document.querySelector('form');
document.getElementById('editor').innerHTML = marked.parse(markdown(220));
const quill = new Quill('#editor');
const converter = new TurndownService({ headingStyle: 'atx' });

function markUnsaved() {
  document.getElementById('status').textContent = `Unsaved, ${quill.getLength()} characters`;
}

function syncMarkdown() {
  form.elements.body.value = converter.turndown(quill.root.innerHTML);
}

quill.on('text-change', markUnsaved);
quill.on('text-change', syncMarkdown);
