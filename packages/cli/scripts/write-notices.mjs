// Writes the licences of the packages that the build bundled, as those licences require.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const METAFILE = 'dist/metafile-cjs.json';
const VIEWER = '../../apps/demo';
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const inputs = [
  ...Object.keys(readJson(METAFILE).inputs),
  ...readJson(`${VIEWER}/dist/modules.json`).map((path) => posix.join(VIEWER, path)),
];
const folders = new Set(inputs.flatMap((input) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));

const notices = [...folders].sort().map((folder) => {
  const { name, version, license } = readJson(join(folder, 'package.json'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}`;
});
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', `${notices.join('\n\n---\n\n')}\n`);
rmSync(METAFILE);
