import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

// The build of every library. Each key of its `exports` is a folder of `src` with an index.ts.
const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

export default defineConfig({
  entry: Object.keys(exports).map((subpath) => `src${subpath.slice(1)}/index.ts`),
  format: ['esm'],
  target: 'es2023',
  platform: 'neutral',
  // Node loads JSON only with its import attribute, which esbuild would drop for this target.
  esbuildOptions(options) {
    options.supported = { 'import-attributes': true };
  },
  // Puts constants in place. As variables of a bundle they cost the byte loops a load at each use.
  minifySyntax: true,
  dts: true,
  clean: true,
});
