// Publishes a page for each episode.
import { cloneDeep } from 'lodash-es';
import { createEpisodes } from '../app/episodes.js';

function createPageContext(site, episode) {
  return Object.assign(cloneDeep(site), { episode });
}

function renderPage({ episode, archive }) {
  return `<h1>${episode.title}</h1><p>One of ${archive.length}</p>`;
}

const site = { archive: createEpisodes(1100) };
console.log(site.archive.map((episode) => renderPage(createPageContext(site, episode))).length);
