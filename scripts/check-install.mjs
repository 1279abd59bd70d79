// Tries the packages as users get them: packed, and installed outside the checkout with only what they declare.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'tracebrief-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const EXAMPLE = 'examples/slow-page.json.gz';
/** The command line holds the viewer, which has its own copy of the libraries and the SDKs. */
const MOST_TARBALL_BYTES = { library: 400_000, cli: 1_100_000 };
const HEAVY = ['@google/genai', 'openai', 'puppeteer-core', '@modelcontextprotocol/server'];

// An example must never reach a model with the developer's own key.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GEMINI|GOOGLE|OPENAI)_/.test(name)),
);
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

function run(command, cwd) {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch ({ stdout, stderr }) {
    console.error(`${command}\n${stdout}${stderr}`);
    process.exit(1);
  }
}

function emptyProject(name, manifest) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(
    join(project, 'package.json'),
    JSON.stringify({ private: true, type: 'module', ...manifest }),
  );
  cpSync(join(root, EXAMPLE), join(project, EXAMPLE));
  return project;
}

const install = (project, spec = '') =>
  run(`npm install --no-audit --no-fund --prefer-offline ${spec}`, project);
const assertDiagnoses = (project) =>
  assert.match(run(`npx --no tracebrief diagnose ${EXAMPLE}`, project), /^# \d+ problems/);

/** The viewer's page, its script and the trace all come from the installed command. */
async function assertViews(project) {
  const args = ['node_modules/.bin/tracebrief', 'view', EXAMPLE, '--no-open', '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: project, env });
  try {
    const url = String(await Promise.race([once(server.stdout, 'data'), once(server, 'close')])).trim();
    const [, script] = /<script[^>]* src="(.*?)"/.exec(await (await fetch(url)).text());
    for (const path of [script, 'trace']) assert.ok((await fetch(new URL(path, url))).ok, `no ${path}`);
  } finally {
    server.kill();
  }
}

const printedCommand = run(`node scripts/pack.mjs "${scratch}"`, root);
const packages = readdirSync(join(root, 'packages')).map((folder) => {
  const directory = join(root, 'packages', folder);
  const tarball = join(scratch, `${folder}.tgz`);
  return { folder, directory, tarball, ...readJson(directory, 'package.json') };
});

/** A package's tarball, with those of the siblings that it depends on. */
const withSiblings = ({ name, tarball, dependencies = {} }) => [
  [name, `file:${tarball}`],
  ...packages.filter((other) => other.name in dependencies).flatMap(withSiblings),
];

for (const each of packages) {
  const { name, folder, directory, tarball, bin } = each;
  const { size } = statSync(tarball);
  assert.ok(size < MOST_TARBALL_BYTES[bin ? 'cli' : 'library'], `${name} packs to ${size} bytes`);
  run(`publint run "${tarball}" --strict`, root);
  const project = emptyProject(folder, { dependencies: Object.fromEntries(withSiblings(each)) });
  install(project);
  if (bin) {
    assertDiagnoses(project);
    await assertViews(project);
  } else {
    run(`attw "${tarball}" --profile esm-only`, root);
    for (const heavy of HEAVY)
      assert.ok(!existsSync(join(project, 'node_modules', heavy)), `${name} installs ${heavy}`);
    const examples = [...readFileSync(join(directory, 'README.md'), 'utf8').matchAll(/^```js\n(.*?)^```/gms)];
    assert.ok(examples.length > 0, `${name} has no example`);
    for (const [, code] of examples) {
      writeFileSync(join(project, 'example.js'), code);
      assert.notEqual(run('node example.js', project), '', `an example of ${name} prints nothing`);
    }
  }
  console.log(`ok ${name}, ${Math.round(size / 1000)} kB`);
}

const together = emptyProject('together');
run(`${printedCommand.trim()} --no-audit --no-fund --prefer-offline`, together);
assertDiagnoses(together);
for (const { name } of packages.filter(({ bin }) => !bin)) run(`node --eval "import('${name}')"`, together);
console.log('ok the command that `npm run pack` prints');

cpSync(join(root, 'packages/cli/test/fixtures/five-causes.json.gz'), join(together, EXAMPLE));
const released = readFileSync(join(root, 'scripts/released-examples.md'), 'utf8');
for (const [, code, expected] of released.matchAll(/^```js\n(.*?)^```\n\n```text\n(.*?)\n```/gms)) {
  writeFileSync(join(together, 'example.js'), code);
  const printed = run('node example.js', together);
  for (const line of expected.split('\n')) assert.ok(printed.includes(line), `no "${line}" in:\n${printed}`);
}
console.log('ok the examples of the released READMEs');

// From Git, npm installs the root package, so that must declare what the command line does.
assert.deepEqual(
  readJson(root, 'package.json').dependencies,
  readJson(root, 'packages/cli/package.json').dependencies,
);
const fromGit = emptyProject('git');
install(
  fromGit,
  `"git+${pathToFileURL(root).href.replace(/\/$/, '')}#${run('git rev-parse HEAD', root).trim()}"`,
);
assertDiagnoses(fromGit);
await assertViews(fromGit);
console.log('ok the last commit, installed from Git');
