// Writes the licences of the packages that the build bundled, as those licences require.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const METAFILE = 'dist/metafile-cjs.json';
const inputs = Object.keys(JSON.parse(readFileSync(METAFILE, 'utf8')).inputs);
const folders = new Set(inputs.flatMap((input) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));

const notices = [...folders].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}`;
});
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', `${notices.join('\n\n---\n\n')}\n`);
rmSync(METAFILE);
