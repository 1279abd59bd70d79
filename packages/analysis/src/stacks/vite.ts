import type { Stack } from './model.js';

export const vite: Stack = {
  name: 'Vite',
  parts: [{ role: 'bundler', name: 'vite', paths: /^\/?(?:@?vite\/|\0)|\/@(?:vite\/|react-refresh|id\/)/ }],
  development: { paths: /\/@vite\/client|\/\.vite\/deps\// },
};
