import { angular } from './angular.js';
import { esbuild } from './esbuild.js';
import { lit } from './lit.js';
import type { Stack } from './model.js';
import { next } from './next.js';
import { node } from './node.js';
import { react } from './react.js';
import { solid } from './solid.js';
import { svelte } from './svelte.js';
import { turbopack } from './turbopack.js';
import { vite } from './vite.js';
import { vue } from './vue.js';
import { webpack } from './webpack.js';

export const STACKS: readonly Stack[] = [
  react,
  next,
  vue,
  angular,
  svelte,
  lit,
  solid,
  webpack,
  vite,
  turbopack,
  esbuild,
  node,
];
