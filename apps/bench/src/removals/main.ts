// Usage: npm run removals -- [PATTERN]
// Switches each rule of the diagnosis off in turn, in a bundle of the sources, and lists those that no test misses.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { tests as collected } from './collect.js';
import { ANALYSIS, allRemovals, type Removal } from './rules.js';

const COLLECT = fileURLToPath(new URL('collect.ts', import.meta.url));
/** Here a bundle finds the packages that the analysis imports. */
const OUTPUT = join(ANALYSIS, `node_modules/.cache/removals-${process.pid}`);
/** The tests of findings, the quick ones first. A rule that only other tests miss counts as untested. */
const FILES = ['loads', 'work', 'recorded'].flatMap((folder) =>
  readdirSync(join(ANALYSIS, 'test', folder))
    .filter((file) => file.endsWith('.test.ts'))
    .map((file) => join(ANALYSIS, 'test', folder, file)),
);

function removing(removal?: Removal): Plugin {
  const setup: Plugin['setup'] = ({ onResolve, onLoad }) => {
    onResolve({ filter: /^@tracebrief\// }, ({ path }) => {
      const [, name, part = ''] = path.split('/');
      return { path: join(ANALYSIS, '..', name, 'src', part, 'index.ts') };
    });
    onResolve({ filter: /^vitest$/ }, ({ importer }) =>
      importer === COLLECT ? undefined : { path: COLLECT },
    );
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const text = path === removal?.file ? removal.text : readFileSync(path, 'utf8');
      return { contents: text.replaceAll('import.meta.url', `'${pathToFileURL(path)}'`), loader: 'ts' };
    });
  };
  return { name: 'removal', setup };
}

/** The name of the first test that fails. Throws if the tests cannot load, since that says nothing about a rule. */
async function firstFailure(removal?: Removal): Promise<string | undefined> {
  const likeliest = removal?.likeliest.flatMap((part) => FILES.filter((file) => file.includes(part))) ?? [];
  const imports = [...new Set([...likeliest, ...FILES])].map((file) => `import ${JSON.stringify(file)};`);
  const outfile = join(OUTPUT, `without-${removal?.name.replace('/', '-') ?? 'none'}.mjs`);
  await build({
    stdin: {
      contents: `export { tests } from ${JSON.stringify(COLLECT)}; ${imports.join('')}`,
      resolveDir: ANALYSIS,
    },
    outfile,
    bundle: true,
    format: 'esm',
    packages: 'external',
    // The package declares that its files have no side effects, and a test file has nothing else.
    ignoreAnnotations: true,
    plugins: [removing(removal)],
  });
  const { tests }: { tests: typeof collected } = await import(pathToFileURL(outfile).href);
  for (const { name, run } of tests) {
    try {
      await run();
    } catch (error) {
      if (!removal) throw new Error(`A test fails with every rule in place: ${name}`, { cause: error });
      return name;
    }
  }
  return undefined;
}

try {
  await firstFailure();

  const removals = allRemovals().filter(({ name }) => new RegExp(process.argv[2] ?? '').test(name));
  const untested: string[] = [];
  for (const removal of removals) {
    const failure = await firstFailure(removal);
    if (!failure) untested.push(removal.name);
    console.log(`${removal.name.padEnd(32)} ${failure ?? 'NO TEST FAILS'}`);
  }
  console.log(`\n${removals.length - untested.length} of ${removals.length} removals fail a test.`);
  if (untested.length > 0) console.log(`Untested: ${untested.join(', ')}`);
  process.exitCode = untested.length > 0 ? 1 : 0;
} finally {
  rmSync(OUTPUT, { recursive: true, force: true });
}
