// One app, compiled ahead of time as the Angular CLI would. Each case's `route.ts` exports its route.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatDiagnostics, performCompilation, readConfiguration } from '@angular/compiler-cli';
import linker from '@angular/compiler-cli/linker/babel';
import { transformAsync } from '@babel/core';
import { build } from 'esbuild';
import { job, writePage } from './job.js';

rmSync('src', { recursive: true, force: true });
for (const { project, route } of job.routes)
  cpSync(`${project}/src`, `src/app/${route}`, { recursive: true });
writeFileSync(
  'src/main.ts',
  `import 'zone.js';
import { provideHttpClient } from '@angular/common/http';
import { Component } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { provideRouter, RouterOutlet } from '@angular/router';
${job.routes.map(({ route }, index) => `import route${index} from './app/${route}/route';`).join('\n')}

@Component({ selector: '#app', imports: [RouterOutlet], template: '<router-outlet />' })
export class AppComponent {}

const routes = [${job.routes.map(({ route }, index) => `{ path: '${route}', ...route${index} }`)}];
bootstrapApplication(AppComponent, { providers: [provideRouter(routes), provideHttpClient()] });`,
);
const compilerOptions = {
  target: 'es2022',
  module: 'es2022',
  moduleResolution: 'bundler',
  experimentalDecorators: true,
  allowJs: true,
  skipLibCheck: true,
  types: [],
  inlineSourceMap: true,
  inlineSources: true,
  outDir: 'out',
};
writeFileSync('tsconfig.json', JSON.stringify({ compilerOptions, files: ['src/main.ts'] }));
const { diagnostics } = performCompilation(readConfiguration(resolve('tsconfig.json')));
if (diagnostics.length > 0) throw new Error(formatDiagnostics(diagnostics));

/** Angular's packages are published half compiled. */
async function link({ path }) {
  const source = readFileSync(path, 'utf8');
  if (!source.includes('i0.ɵɵngDeclare')) return undefined;
  const options = {
    filename: path,
    plugins: [linker],
    configFile: false,
    compact: false,
    inputSourceMap: false,
  };
  return { contents: (await transformAsync(source, options)).code };
}

await build({
  entryPoints: ['out/main.js'],
  outfile: 'dist/main.js',
  bundle: true,
  format: 'esm',
  minify: !job.development,
  sourcemap: job.maps,
  define: job.development ? {} : { ngDevMode: 'false', ngJitMode: 'false', ngI18nClosureMode: 'false' },
  // zone.js cannot follow a native await.
  supported: { 'async-await': false },
  plugins: [{ name: 'linker', setup: ({ onLoad }) => onLoad({ filter: /@angular.*\.mjs$/ }, link) }],
});
const page = `${job.routes[0].project}/src/index.html`;
writePage('dist/index.html', '<base href="/"><script type="module" src="/main.js"></script>', page);
