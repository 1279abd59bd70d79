// The cases are installed and built in a copy of `projects/`, so that their packages stay out of the repository.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Case, Variant } from './case.js';

export const PROJECTS = fileURLToPath(new URL('../projects', import.meta.url));
export const WORK = join(tmpdir(), 'tracebrief-cases');

/** Paths show in traces, where a case's name would give its cause away. */
const folderFor = (batch: string, ...key: unknown[]) =>
  join(batchFolder(batch), createHash('sha1').update(key.join()).digest('hex').slice(0, 8));

export const batchFolder = (batch: string): string => join(WORK, batch);

/** These are slow to build, so the cases of a batch are routes of one app. */
const SHARES_APP = ['next', 'turbopack', 'angular'];

/** Where a variant's sources are (`project/src`), which project it is built in (`app`), and its route there. */
export function siteOf({ batch, name, builder, development, maps = true, route }: Case, variant: Variant) {
  const project = folderFor(batch, name, variant);
  if (!SHARES_APP.includes(builder)) return { project, app: project, route: '' };
  const app = folderFor(batch, builder, Boolean(development), maps);
  return { project, app, route: variant === 'slow' ? `${route}` : `${route}-v2` };
}

function installFrom(source: string, target: string): void {
  mkdirSync(target, { recursive: true });
  if (!existsSync(join(source, 'package.json'))) return;
  const manifest = readFileSync(join(source, 'package.json'), 'utf8');
  const stamp = join(target, 'node_modules/.installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === manifest) return;
  writeFileSync(join(target, 'package.json'), manifest);
  // A batch's packages find their peers, such as React, in the shared install above them.
  const flags = ['--no-package-lock', '--ignore-scripts', '--legacy-peer-deps', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', `--prefix=${target}`, ...flags], { cwd: target, stdio: 'inherit' });
  writeFileSync(stamp, manifest);
}

/** Installs the shared packages and a batch's own, unless they are there. */
export function install(batch: string): void {
  installFrom(PROJECTS, WORK);
  installFrom(join(PROJECTS, 'batches', batch), batchFolder(batch));
  cpSync(join(PROJECTS, 'builders'), join(batchFolder(batch), 'builders'), { recursive: true });
}

/** Matches `text` however the formatter has wrapped it. */
const looseMatch = (text: string) =>
  new RegExp([...text.replace(/\s/g, '')].map((mark) => mark.replace(/\W/, '\\$&')).join('\\s*'), 'g');

/** Fills the marked places of the page. */
function fillPage(file: string, parts: Case['page'] = {}): void {
  const fill = (_mark: string, part: keyof typeof parts) => parts[part] ?? '';
  writeFileSync(file, readFileSync(file, 'utf8').replace(/<!--(head|main|end)-->/g, fill));
}

/** Copies a case over `common/` into its project, and for the twin applies the fix. */
export function stage(subject: Case, variant: Variant): void {
  const sources = join(siteOf(subject, variant).project, 'src');
  rmSync(sources, { recursive: true, force: true });
  for (const folder of [join(PROJECTS, 'common'), subject.folder])
    cpSync(folder, sources, { recursive: true, filter: (path) => basename(path) !== 'case.js' });
  fillPage(join(sources, 'index.html'), subject.page);
  for (const [file, from, to] of (variant === 'fixed' && subject.twin.edits) || []) {
    const text = readFileSync(join(sources, file), 'utf8');
    if (!looseMatch(from).test(text)) throw new Error(`${subject.name}: ${file} does not hold ${from}`);
    writeFileSync(
      join(sources, file),
      text.replace(looseMatch(from), () => to),
    );
  }
}
