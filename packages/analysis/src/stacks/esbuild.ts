import type { Stack } from './model.js';

/** It adds no runtime of its own, only helpers around CommonJS modules and those that load on demand. */
export const esbuild: Stack = {
  name: 'esbuild',
  parts: [],
  moduleNames: /^(?:__require\d*|__init|[\w@./-]+\/[\w.-]+\.[cm]?[jt]sx?)$/,
};
