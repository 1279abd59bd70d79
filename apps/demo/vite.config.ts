import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const packages = fileURLToPath(new URL('../../packages', import.meta.url));

/** The page may load nothing from another host. Requests to the model leave from the worker. */
const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'";

const contentPolicy: Plugin = {
  name: 'content-policy',
  // The development server needs inline scripts.
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

export default defineConfig({
  base: './',
  plugins: [react(), contentPolicy],
  // The packages resolve to their source, so that editing one reloads the app.
  resolve: {
    alias: [{ find: /^@tracebrief\/(\w+)(\/\w+)?$/, replacement: `${packages}/$1/src$2/index.ts` }],
  },
  worker: { format: 'es' },
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 1500 },
});
