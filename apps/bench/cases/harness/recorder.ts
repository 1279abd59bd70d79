import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { BIN } from '../../src/cli.js';
import type { Step } from './case.js';
import { type Site, serve } from './server.js';

const PLAY = fileURLToPath(new URL('play.js', import.meta.url));

/** Serves `site`, and runs `tracebrief record` with `args`, playing `count` of `steps`, in a loop, after the load. */
export async function runRecorder(site: Site, args: string[], steps?: Step[], count = steps?.length) {
  const server = await serve(site);
  const child = spawn(
    process.execPath,
    [
      BIN,
      'record',
      ...args,
      ...(steps ? [`--script=${PLAY}`] : []),
      ...server.chromeArgs.map((arg) => `--chrome-arg=${arg}`),
    ],
    {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, PLAY: JSON.stringify({ steps, count }) },
    },
  );
  const [code] = await once(child, 'exit').finally(server.close);
  if (code !== 0) throw new Error(`tracebrief record exited with ${code}`);
}
