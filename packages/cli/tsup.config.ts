import { readFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

const common = { format: 'cjs', target: 'node20', removeNodeProtocol: false } as const;

const plugin: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'tracebrief',
  setup(build) {
    build.onResolve({ filter: /\/import-file\.js$/ }, () => ({ path: './import-file.cjs', external: true }));
    // V8 parses JSON several times faster than the same data as code.
    build.onLoad({ filter: /\.json$/ }, ({ path }) => {
      const json = JSON.stringify(JSON.parse(readFileSync(path, 'utf8')));
      return { contents: `module.exports = JSON.parse(${JSON.stringify(json)});` };
    });
  },
};

export default defineConfig([
  // One file, since finding and loading many is a tenth of a small trace's time. The `dependencies` stay
  // outside it, and each is loaded only by the command that uses it.
  {
    ...common,
    entry: ['src/main.ts'],
    metafile: true,
    esbuildPlugins: [plugin],
    esbuildOptions(options) {
      options.supported = { 'dynamic-import': false };
      options.logOverride = { 'ignored-bare-import': 'silent' };
    },
  },
  {
    ...common,
    entry: { bin: 'src/bin.cts', bundle: 'src/bundle.cts', 'import-file': 'src/record/import-file.ts' },
  },
]);
