import { marked } from 'marked';
import { addButton, getJson } from '../controls.js';
import { createEpisodes } from '../episodes.js';

function renderShowNotes(episodes) {
  return episodes.map(({ title, host }) => marked.parse(`## ${title}\n\n- *${host}*\n- [listen](/play)`))[0];
}

const VIEWS = {
  presenters: () => '',
  notes: () => renderShowNotes(createEpisodes(110_000)),
  charts: () => getJson('/api/charts'),
};

async function navigate({ target: { id } }) {
  history.pushState(null, '', `/${id}`);
  await new Promise((resolve) => setTimeout(resolve, 60));
  const content = await VIEWS[id]();
  document.querySelector('.hero').innerHTML =
    `<p class="lead">The ${id} of Larkfield Radio, from 1995 on</p>${content}`;
}

export function mount() {
  for (const name of Object.keys(VIEWS)) addButton(name, navigate);
}
