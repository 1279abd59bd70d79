import type { Stack } from './model.js';

export const turbopack: Stack = {
  name: 'Turbopack',
  parts: [{ role: 'bundler', name: 'turbopack', paths: /^\/?\[turbopack\]|\/chunks\/turbopack-[^/]*\.js/ }],
  moduleNames: /^(?:\[project\]\/.+|module evaluation|__TURBOPACK__module__evaluation__)$/,
  development: { paths: /hmr-client/ },
};
