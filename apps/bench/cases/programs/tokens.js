// Signs the links of a members' newsletter.
import { pbkdf2Sync } from 'node:crypto';
import { createEpisodes } from '../app/episodes.js';

function signLink(path) {
  return `${path}?sig=${pbkdf2Sync(path, 'larkfield', 20_000, 16, 'sha256').toString('hex')}`;
}

function writeNewsletter(episodes) {
  return episodes.map(({ id, title }) => `<a href="${signLink(`/play/${id}`)}">${title}</a>`).join('\n');
}

console.log(writeNewsletter(createEpisodes(120)).length);
