import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { EsbuildPlugin } from 'esbuild-loader';
import webpack from 'webpack';
import { entry, job, mode, writePage } from './job.js';

const devtools = job.development ? ['eval', 'eval-source-map'] : [false, 'source-map'];
const stats = await promisify(webpack)({
  mode,
  entry: entry(),
  devtool: devtools[Number(job.maps)],
  output: { path: resolve('dist'), filename: 'static/js/[name].[contenthash:8].js', publicPath: '/' },
  module: { rules: [{ test: /\.jsx$/, loader: 'esbuild-loader', options: { jsx: 'automatic' } }] },
  optimization: {
    minimizer: [new EsbuildPlugin({ target: 'es2022' })],
    runtimeChunk: 'single',
    splitChunks: { chunks: 'all' },
  },
});
if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
const files = stats.compilation.entrypoints.get('main').getFiles();
const scripts = files.filter((file) => file.endsWith('.js'));
writePage('dist/index.html', scripts.map((file) => `<script defer src="/${file}"></script>`).join(''));
