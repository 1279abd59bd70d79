import DOMPurify from 'dompurify';
import { html, LitElement } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { records } from './data.js';

const reviews = records(350).map(({ name, note, owner }) => ({
  body: `<p><b>${name}</b> ${note} <a href="/users/${owner}">${owner}</a></p>`,
}));

function safeBody(review) {
  return DOMPurify.sanitize(review.body, { USE_PROFILES: { html: true } });
}

function countWords(text) {
  return text.split(' ').filter(Boolean).length;
}

class ReviewThread extends LitElement {
  static properties = { draft: { state: true } };

  onInput({ target }) {
    this.draft = target.value;
  }

  render() {
    return html`<textarea @input=${this.onInput}></textarea>
      <p>${countWords(this.draft ?? '')} words</p>
      ${reviews.map((review) => html`<article>${unsafeHTML(safeBody(review))}</article>`)}`;
  }
}
customElements.define('review-thread', ReviewThread);
