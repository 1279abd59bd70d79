import yaml from 'js-yaml';
import { generateClient } from './generate.js';

function listRoutes() {
  return Object.keys(yaml.load('/berths: get\n/boats: post')).join('\n');
}

console.log(
  process.argv[2] === 'generate' ? await generateClient('export const version: number = 1') : listRoutes(),
);
