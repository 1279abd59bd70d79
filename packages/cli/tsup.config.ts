import { defineConfig } from 'tsup';

// What every command needs is bundled, since finding and loading many files is a tenth of a small trace's time.
// The `dependencies` stay outside, and each is loaded only by the command that uses it.
export default defineConfig({
  entry: ['src/bin.ts'],
  format: ['esm'],
  target: 'node20',
  removeNodeProtocol: false,
  clean: true,
  metafile: true,
  // commander is CommonJS, and requires Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  esbuildOptions(options) {
    options.logOverride = { 'ignored-bare-import': 'silent' };
  },
});
