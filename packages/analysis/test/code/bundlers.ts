import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import * as esbuild from 'esbuild';
import { rollup } from 'rollup';
import { minify } from 'terser';
import { APP, KIT } from './app.js';

export interface Bundle {
  code: string;
  map: any;
}

async function withEsbuild(minify: boolean, app = APP): Promise<Bundle> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tracebrief-')));
  try {
    mkdirSync(join(folder, 'src/node_modules/kit'), { recursive: true });
    writeFileSync(join(folder, 'src/app.tsx'), app);
    writeFileSync(join(folder, 'src/node_modules/kit/index.js'), KIT);
    const { outputFiles } = await esbuild.build({
      entryPoints: [join(folder, 'src/app.tsx')],
      outfile: join(folder, 'dist/app.js'),
      bundle: true,
      minify,
      sourcemap: 'external',
      jsxFactory: 'h',
      write: false,
    });
    return { map: JSON.parse(outputFiles[0].text), code: outputFiles[1].text };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function withRollup(app = APP): Promise<Bundle> {
  const build = await rollup({
    input: '/src/app.tsx',
    plugins: [
      {
        name: 'sources',
        resolveId: (id) => id.replace(/^\./, '/src'),
        load: (id) => (id.endsWith('.tsx') ? app : KIT),
        transform: (code, id) =>
          id.endsWith('.tsx')
            ? esbuild.transform(code, { loader: 'tsx', jsxFactory: 'h', sourcemap: true })
            : null,
      },
    ],
  });
  const { output } = await build.generate({ format: 'iife', file: '/dist/app.js', sourcemap: 'hidden' });
  return { code: output[0].code, map: JSON.parse(output[0].map!.toString()) };
}

/** As webpack and Vite do in production: a second pass whose map is composed with the first. */
async function withTerser({ code, map }: Bundle): Promise<Bundle> {
  const result = await minify(code, { sourceMap: { content: map, includeSources: true } });
  return { code: result.code!, map: JSON.parse(result.map as string) };
}

export const BUNDLERS: Record<string, (app?: string) => Promise<Bundle>> = {
  'esbuild, minified': (app) => withEsbuild(true, app),
  'esbuild, plain': (app) => withEsbuild(false, app),
  'esbuild and terser': async (app) => withTerser(await withEsbuild(false, app)),
  rollup: withRollup,
  'rollup and terser': async (app) => withTerser(await withRollup(app)),
};

/** Runs a bundle and asks V8, at each `mark`, where the running function starts and where it stands. */
export function marksOf({ code }: Bundle) {
  const marks = new Map<string, { name: string; line: number; frame: any; site: any }>();
  const session = new Session();
  let caller;
  session.connect();
  session.on('Debugger.paused', ({ params }) => {
    caller = params.callFrames[1];
  });
  session.post('Debugger.enable');
  const pause = runInThisContext(
    '(record) => function mark(name, line) { debugger; record(name, line); return 1; }',
  );
  const at = ({ lineNumber, columnNumber }) => ({
    name: caller.functionName,
    line: lineNumber,
    column: columnNumber,
  });
  (globalThis as any).mark = pause((name: string, line: number) => {
    marks.set(name, { name, line, frame: at(caller.functionLocation), site: at(caller.location) });
  });
  try {
    runInThisContext(code);
  } finally {
    delete (globalThis as any).mark;
    session.disconnect();
  }
  return [...marks.values()];
}
