import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { globSync } from 'glob';

function findStylesheets(root) {
  const paths = globSync('**/*.css', { cwd: root });
  return paths.filter((path) => !path.includes('node_modules'));
}

function fingerprint(file) {
  return createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 8);
}

const workspace = resolve('../..');
for (const path of findStylesheets(workspace)) console.log(path, fingerprint(join(workspace, path)));
