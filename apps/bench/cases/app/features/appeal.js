import { getJson } from '../controls.js';

function showAppeal({ message }) {
  const banner = Object.assign(document.createElement('aside'), { textContent: message });
  banner.style.cssText = 'height: 300px; background: gold';
  document.body.prepend(banner);
}

export function mount() {
  getJson('/api/appeal').then(showAppeal);
}
