// Puts the built viewer beside the bundle, for `tracebrief view`. That opens a trace, so it needs no example.
import { cpSync, rmSync } from 'node:fs';

rmSync('dist/viewer', { recursive: true, force: true });
cpSync('../../apps/demo/dist', 'dist/viewer', {
  recursive: true,
  filter: (path) => !/\.(gz|json)$/.test(path),
});
