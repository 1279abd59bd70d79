import { html, LitElement } from 'lit';
import './berth-chip.js';
import { records } from './data.js';

class BerthList extends LitElement {
  static properties = { berths: { state: true } };

  show() {
    this.berths = records(40);
  }

  render() {
    const chips = this.berths?.map((berth) => html`<berth-chip .berth=${berth}></berth-chip>`);
    return html`<button id="show" @click=${this.show}>Show free berths</button><div>${chips}</div>`;
  }
}
customElements.define('berth-list', BerthList);
