import { minimatch } from 'minimatch';
import { words } from './data.js';

const rules = Array.from({ length: 18 }, () => ({
  glob: `packages/${words(1)}/**/*.{js,jsx,ts,tsx}`,
  team: words(1),
}));

export function ownerOf(path) {
  return rules.findLast((rule) => minimatch(path, rule.glob, { dot: true }))?.team ?? 'nobody';
}
