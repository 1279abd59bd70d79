import { load } from 'cheerio';
import { marked } from 'marked';
import { markdown, random } from './data.js';
import { findBrokenAnchors } from './links.js';

function renderManual() {
  const section = (_, id) =>
    `<section id="s${id}">${marked.parse(markdown(1))}<a href="#s${random(1010)}">See also</a></section>`;
  return Array.from({ length: 1000 }, section).join('');
}

const countWords = ($) => $('body').text().split(/\s+/).length;

const $ = load(renderManual());
console.log(`${countWords($)} words, ${findBrokenAnchors($).length} broken links`);
