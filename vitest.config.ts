import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  // Tests import packages by their public names and get the source, so one layer tests without a build.
  resolve: {
    alias: [{ find: /^@tracebrief\/(\w+)(\/\w+)?$/, replacement: `${packages}/$1/src$2/index.ts` }],
  },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
