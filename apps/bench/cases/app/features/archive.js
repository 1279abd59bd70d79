import { getJson } from '../controls.js';

const ARCHIVE = 'https://archive.larkfield.test';

export function mount() {
  for (let year = 1995; year < 2025; year++) getJson(`${ARCHIVE}/years/${year}`);
  getJson(`${ARCHIVE}/on-this-day`);
}
