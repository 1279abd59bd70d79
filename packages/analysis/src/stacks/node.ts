import type { Stack } from './model.js';

export const node: Stack = {
  name: 'Node.js',
  parts: [
    {
      role: 'bundler',
      name: 'node',
      paths: /^(?:node:)?internal\/(?:modules\/|main\/|bootstrap\/(?:realm|loaders))/,
    },
  ],
};
