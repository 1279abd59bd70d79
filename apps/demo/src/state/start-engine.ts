import { proxy, type Remote, wrap } from 'comlink';
import type { Engine, openEngine } from '../worker/engine.js';
import type { Served } from '../worker/served.js';

export type RemoteEngine = Remote<Engine>;

/** Reads a file in a worker of its own. Aborting ends the worker, which frees the trace at once. */
export function startEngine(
  source: File | Served,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
) {
  const worker = new Worker(new URL('../worker/index.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  return new Promise<RemoteEngine>((resolve, reject) => {
    worker.addEventListener('error', () => reject(new Error('the worker that reads it could not run')));
    wrap<typeof openEngine>(worker)(source, proxy(onProgress)).then(resolve, reject);
  });
}
