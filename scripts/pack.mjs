// Packs the built libraries and command line, for installing them without npm's registry.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [chosen] = process.argv.slice(2);
const destination = chosen ? resolve(process.env.INIT_CWD ?? '.', chosen) : join(root, 'packed');
mkdirSync(destination, { recursive: true });

// pnpm, unlike npm, writes real versions in place of `workspace:^`.
const tarballs = readdirSync(join(root, 'packages')).map((folder) => {
  const tarball = join(destination, `${folder}.tgz`);
  execSync(`pnpm pack --out "${tarball}"`, { cwd: join(root, 'packages', folder) });
  return `"${tarball}"`;
});
console.error('In your project, run:');
console.log(`npm install ${tarballs.join(' ')}`);
