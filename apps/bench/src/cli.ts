import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const BIN = fileURLToPath(new URL('../../../packages/cli/dist/bin.cjs', import.meta.url));
export const PEER = fileURLToPath(new URL('../peer/devtools.mjs', import.meta.url));

/** What the built command line prints. */
export const cliOutput = async (...args: string[]): Promise<string> =>
  (await promisify(execFile)(process.execPath, [BIN, ...args], { maxBuffer: 2 ** 30 })).stdout;
