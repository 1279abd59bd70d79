import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Route, Step } from './case.js';
import { serve } from './server.js';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Serves `routes`, and runs `tracebrief record` with `args`, playing `count` of `steps`, in a loop, after the load. */
export async function runRecorder(
  routes: Record<string, Route>,
  args: string[],
  steps?: Step[],
  count = steps?.length,
) {
  const server = await serve(routes);
  const child = spawn(
    process.execPath,
    [
      here('../../../../packages/cli/dist/bin.cjs'),
      'record',
      ...args,
      ...(steps ? [`--script=${here('play.js')}`] : []),
      ...server.chromeArgs.map((arg) => `--chrome-arg=${arg}`),
    ],
    { stdio: 'inherit', env: { ...process.env, PLAY: JSON.stringify({ steps, count }) } },
  );
  const [code] = await once(child, 'exit').finally(server.close);
  if (code !== 0) throw new Error(`tracebrief record exited with ${code}`);
}
