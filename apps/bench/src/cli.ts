import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../../packages/cli/dist/bin.cjs', import.meta.url));
export const PEER = fileURLToPath(new URL('../peer/devtools.mjs', import.meta.url));
