import type { Stack } from './model.js';

/** Next's maps name its own sources by paths that climb out of the project, and do not list them as ignored. */
const OWN_SOURCE =
  /^webpack:\/\/_N_E\/(?:\.\.\/)+(?:src\/(?=(?:client|shared|lib|server|build|pages)\/)|(?=client\/))(.*)/;

export const next: Stack = {
  name: 'Next.js',
  parts: [
    {
      role: 'package',
      name: 'next',
      packages: /^next$/,
      paths: /\/_next\/static\/chunks\/(?:main|main-app|polyfills)[-.]/,
    },
    { role: 'framework', name: 'react-dom', paths: /\/_next\/static\/chunks\/framework[-.]/ },
  ],
  sourcePath(source) {
    const path = OWN_SOURCE.exec(source)?.[1];
    return path && `node_modules/next/src/${path}`;
  },
  development: { paths: /\/_next\/static\/(?:development\/|chunks\/react-refresh\.js)|next-devtools/ },
};
