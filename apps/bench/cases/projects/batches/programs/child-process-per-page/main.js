import { execFileSync } from 'node:child_process';
import { marked } from 'marked';
import { markdown } from './data.js';

function buildStamp() {
  return execFileSync('node', ['--print', 'new Date().getFullYear()'], { encoding: 'utf8' });
}

function renderPage(source) {
  return `${marked.parse(source)}<footer>${buildStamp()}</footer>`;
}

console.log(Array.from({ length: 60 }, () => renderPage(markdown(8))).length);
