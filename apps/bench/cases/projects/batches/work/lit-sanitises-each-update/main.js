import DOMPurify from 'dompurify';
import { html, LitElement } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { marked } from 'marked';
import { markdown } from './data.js';

const comments = Array.from({ length: 400 }, () => markdown(2));

class CommentBody extends LitElement {
  static properties = { text: {}, options: {} };
  render() {
    return unsafeHTML(DOMPurify.sanitize(marked.parse(this.text, this.options)));
  }
}

class CommentThread extends LitElement {
  static properties = { likes: {} };
  createRenderRoot() {
    return this;
  }
  like() {
    this.likes = (this.likes ?? 0) + 1;
  }
  render() {
    return html`<button id="like" @click=${this.like}>Like ${this.likes}</button>
      ${comments.map((text) => html`<comment-body .text=${text} .options=${{ breaks: true }}></comment-body>`)}`;
  }
}

customElements.define('comment-body', CommentBody);
customElements.define('comment-thread', CommentThread);
