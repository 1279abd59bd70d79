import { html, LitElement } from 'lit';
import { region } from './region.js';

class BerthFinder extends LitElement {
  createRenderRoot() {
    return this;
  }

  render() {
    return html`<h1>Find a berth</h1><img class="hero" src="/img/marina.jpg" alt=""><p>Prices in ${region.currency}</p>`;
  }
}

customElements.define('berth-finder', BerthFinder);
fetch('/api/berths');
