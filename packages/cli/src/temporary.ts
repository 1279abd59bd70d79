import { rmSync } from 'node:fs';
import { SIGNALS } from './interrupt.js';

/** Runs `work`, and removes the file or folder at `path` when it ends, also by Ctrl-C or a kill. */
export async function withTemporary<T>(path: string, work: () => Promise<T>): Promise<T> {
  function cleanUp(): void {
    for (const name of SIGNALS) process.off(name, interrupt);
    rmSync(path, { recursive: true, force: true });
  }
  function interrupt(name: NodeJS.Signals): void {
    cleanUp();
    // Another listener has cleaning up of its own to do, and ends the process after that.
    if (process.listenerCount(name) === 0) process.kill(process.pid, name);
  }
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work();
  } finally {
    cleanUp();
  }
}
