import { html, LitElement } from 'lit';

class FareTabs extends LitElement {
  static properties = { selected: {} };

  render() {
    return html`<slot name=${this.selected ?? ''}></slot>`;
  }
}
customElements.define('fare-tabs', FareTabs);
