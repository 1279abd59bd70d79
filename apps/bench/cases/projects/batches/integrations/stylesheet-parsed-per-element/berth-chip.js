import { html, LitElement } from 'lit';
import { createThemeSheet, sharedSheet } from './theme.js';

const describeBerth = ({ name, amount }) => `${name}, ${amount.toLocaleString('en-GB')}`;

class BerthChip extends LitElement {
  static properties = { berth: {} };

  createRenderRoot() {
    const root = super.createRenderRoot();
    root.adoptedStyleSheets = [createThemeSheet()];
    return root;
  }

  render() {
    return html`<span class="btn btn-light m-1">${describeBerth(this.berth)}</span>`;
  }
}
customElements.define('berth-chip', BerthChip);
