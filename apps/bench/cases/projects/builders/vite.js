import { writeFileSync } from 'node:fs';
import { build, optimizeDeps, resolveConfig } from 'vite';
import { entry, job, writePage } from './job.js';

writePage('index.html', `<script type="module" src="${entry().slice(1)}"></script>`);
writeFileSync(
  'vite.config.js',
  `import react from '@vitejs/plugin-react';
import vue from '@vitejs/plugin-vue';

export default {
  plugins: [${entry().endsWith('x') ? 'react()' : 'vue()'}],
  publicDir: false,
  cacheDir: 'node_modules/.vite',
  logLevel: 'error',
  server: { host: '127.0.0.1', port: Number(process.env.PORT) },
  build: { sourcemap: ${job.maps}, reportCompressedSize: false },
};`,
);
// The development server would otherwise bundle the packages, and reload the page, in mid-recording.
await (job.development ? optimizeDeps(await resolveConfig({}, 'serve'), true) : build());
