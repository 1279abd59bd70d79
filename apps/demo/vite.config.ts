import { isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, normalizePath, type Plugin } from 'vite';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));

/** The page may load nothing from another host. Requests to the model leave from the worker. */
const POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'";

const contentPolicy: Plugin = {
  name: 'content-policy',
  // The development server needs inline scripts.
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

const bundled = new Set<string>();

/** Lists the modules of the worker and the page, whose licences the command line ships with the viewer. */
const listModules = (fileName?: string): Plugin => ({
  name: 'list-modules',
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) {
      const ids = chunk.type === 'chunk' ? chunk.moduleIds.filter(isAbsolute) : [];
      for (const id of ids) bundled.add(normalizePath(relative(import.meta.dirname, id)));
    }
    if (fileName) this.emitFile({ type: 'asset', fileName, source: JSON.stringify([...bundled]) });
  },
});

export default defineConfig({
  base: './',
  plugins: [react(), contentPolicy, listModules('modules.json')],
  // The packages resolve to their source, so that editing one reloads the app.
  resolve: {
    alias: [{ find: /^@tracebrief\/(\w+)(\/\w+)?$/, replacement: `${packages}/$1/src$2/index.ts` }],
  },
  worker: { format: 'es', plugins: () => [listModules()] },
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
  },
});
