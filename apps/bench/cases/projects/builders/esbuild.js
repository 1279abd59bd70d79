import { build } from 'esbuild';
import svelte from 'esbuild-svelte';
import { entry, job, mode, writePage } from './job.js';

const { metafile } = await build({
  entryPoints: [entry()],
  outdir: 'dist/assets',
  entryNames: '[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  jsx: 'automatic',
  minify: !job.development,
  sourcemap: job.maps,
  metafile: true,
  conditions: ['svelte', 'browser', mode],
  define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
  plugins: [
    svelte({ compilerOptions: { css: 'injected', dev: job.development }, filterWarnings: () => false }),
  ],
});
const main = Object.keys(metafile.outputs).find((path) => /\/main-\w+\.js$/.test(path));
writePage('dist/index.html', `<script type="module" src="${main.slice('dist'.length)}"></script>`);
