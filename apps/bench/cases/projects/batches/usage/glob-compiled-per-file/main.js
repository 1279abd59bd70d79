import { words } from './data.js';
import { ownerOf } from './owners.js';

function listFiles() {
  return Array.from({ length: 3500 }, () => `packages/${words(4).replaceAll(' ', '/')}.ts`);
}

function summarise(owners) {
  const counts = {};
  for (const owner of owners) counts[owner] = (counts[owner] ?? 0) + 1;
  return JSON.stringify(counts);
}

console.log(summarise(listFiles().map(ownerOf)));
