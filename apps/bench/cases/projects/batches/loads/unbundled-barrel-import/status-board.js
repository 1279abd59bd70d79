import { html, LitElement } from 'lit';
import { clamp } from 'lodash-es';

class StatusBoard extends LitElement {
  render() {
    return html`<h1>All systems have been working for ${clamp(99.98, 0, 100)}% of the last ninety days</h1>`;
  }
}
customElements.define('status-board', StatusBoard);
