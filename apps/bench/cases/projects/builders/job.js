// A builder runs in its project's folder, turns `src/` into `dist/`, and gets its job as an argument.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

export const job = JSON.parse(process.argv[2]);
export const mode = job.development ? 'development' : 'production';

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');

export const entry = () => `./src/${readdirSync('src').find((name) => /^main\.[jt]sx?$/.test(name))}`;

/** Writes the case's page, with `tags` where it says `<!--bundle-->`. */
export function writePage(target, tags, source = 'src/index.html') {
  writeFileSync(target, readFileSync(source, 'utf8').replace('<!--bundle-->', tags));
}
