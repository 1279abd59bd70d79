import { readFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

const common = { format: 'cjs', target: 'node20', removeNodeProtocol: false } as const;

/** One wide character doubles a string in memory. esbuild escapes them in strings, but not in patterns. */
const ascii = (code: string) =>
  code.replace(/[\u0080-\uffff]/g, (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}`);

const plugin: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'tracebrief',
  setup(build) {
    build.onResolve({ filter: /\/import-file\.js$/ }, () => ({ path: './import-file.cjs', external: true }));
    // commander loads child_process for subcommands that are programs of their own, which these are not.
    build.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path: 'child_process', namespace: 'unused' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
    // V8 parses JSON several times faster than the same data as code.
    build.onLoad({ filter: /\.json$/ }, ({ path }) => {
      const json = ascii(JSON.stringify(JSON.parse(readFileSync(path, 'utf8'))));
      return { contents: `export default JSON.parse(${JSON.stringify(json)});` };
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
    minifyWhitespace: true,
    minifySyntax: true,
    esbuildPlugins: [plugin],
    plugins: [{ name: 'ascii', renderChunk: (code) => ({ code: ascii(code) }) }],
    esbuildOptions(options) {
      options.supported = { 'dynamic-import': false };
      options.logOverride = { 'ignored-bare-import': 'silent' };
    },
  },
  {
    ...common,
    entry: { bin: 'src/bin.cts', 'import-file': 'src/record/import-file.ts' },
    external: ['./main.cjs'],
  },
]);
