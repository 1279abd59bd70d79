import { render } from 'preact';
import { getJson } from '../controls.js';

export async function mount() {
  const { headline } = await getJson('/api/front-page');
  render(<p class="lead">{headline}</p>, document.querySelector('.hero'));
}
