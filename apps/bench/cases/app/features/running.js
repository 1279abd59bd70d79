import { getJson } from '../controls.js';

export async function mount(stage) {
  stage.title = await getJson('/api/running-order');
}
