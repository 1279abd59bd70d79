import { html, LitElement } from 'lit';
import { saveDraft } from './drafts.js';

class LogBook extends LitElement {
  render() {
    return html`<h1>Write up today's passage, with the weather, the crew and the miles run</h1><textarea @change=${(event) => saveDraft(event.target.value)}></textarea>`;
  }
}
customElements.define('log-book', LogBook);
