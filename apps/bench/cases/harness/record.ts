import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Case, Variant } from './case.js';
import { withBusyMachine, withServer } from './processes.js';
import { runRecorder } from './recorder.js';
import { batchFolder, siteOf, WORK } from './workspace.js';

/** The arguments of the server that a case needs besides ours, if any. */
function ownServer({ builder, development }: Case): string[] | undefined {
  const bin = (path: string) => join(WORK, 'node_modules', path);
  if (builder === 'vite' && development) return [bin('vite/bin/vite.js')];
  if (builder !== 'next' && builder !== 'turbopack') return undefined;
  const command = development ? ['dev', ...(builder === 'turbopack' ? ['--turbopack'] : [])] : ['start'];
  return [bin('next/dist/bin/next'), ...command, '--hostname=127.0.0.1'];
}

async function recordPage(subject: Case, variant: Variant, output: string, runs: number): Promise<void> {
  const { url = 'https://www.harbourline.test/', wait = 700, cpu, network, mobile, skipLoad, maps } = subject;
  const { project, app, route } = siteOf(subject, variant);
  const site = {
    routes: { '/beacon': { body: '' }, ...subject.routes, ...(variant === 'fixed' && subject.twin.routes) },
    folders: [join(app, 'dist'), join(project, 'src')],
    packages: [batchFolder(subject.batch), WORK].map((folder) => join(folder, 'node_modules')),
    maps,
    http1: subject.http1,
  };
  const flags = Object.entries({ output, runs, wait, cpu, network, mobile, 'skip-load': skipLoad })
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  if (subject.extension)
    flags.push(`--chrome-arg=--disable-extensions-except=${join(project, 'src', subject.extension)}`);
  const record = (base: string) => runRecorder(site, [base + route, ...flags], subject.steps);
  const args = ownServer(subject);
  await (args
    ? withServer({ args, cwd: app, path: `/${route}` }, (origin) => record(`${origin}/`))
    : record(url));
}

async function profileProgram(subject: Case, variant: Variant, output: string): Promise<void> {
  const cwd = siteOf(subject, variant).project;
  const plain = output.replace(/\.gz$/, '');
  const args = [
    '--cpu-prof',
    `--cpu-prof-dir=${dirname(plain)}`,
    `--cpu-prof-name=${basename(plain)}`,
    'src/main.js',
  ];
  const { requests } = subject;
  if (!requests) execFileSync(process.execPath, args, { cwd });
  else {
    await withServer({ args, cwd, path: '/health' }, async (origin) => {
      const clients = requests.map(async ({ path, json, count }) => {
        const post = {
          method: 'POST',
          body: JSON.stringify(json),
          headers: { 'content-type': 'application/json' },
        };
        for (let sent = 0; sent < count; sent++) {
          const response = await fetch(origin + path, json ? post : {});
          await response.arrayBuffer();
          if (!response.ok) throw new Error(`${subject.name}: ${path} answered ${response.status}.`);
        }
      });
      await Promise.all(clients);
    });
  }
  writeFileSync(output, gzipSync(readFileSync(plain)));
  rmSync(plain);
}

/** Records one variant of a built case into `STEM.json.gz` or `STEM.cpuprofile.gz`, and returns that path. */
export async function recordVariant(
  subject: Case,
  variant: Variant,
  stem: string,
  runs = 1,
): Promise<string> {
  if (!existsSync(siteOf(subject, variant).project)) throw new Error(`Build ${subject.name} first.`);
  const isProgram = subject.builder === 'node';
  const output = `${stem}.${isProgram ? 'cpuprofile' : 'json'}.gz`;
  const record = () =>
    isProgram ? profileProgram(subject, variant, output) : recordPage(subject, variant, output, runs);
  await (subject.busy ? withBusyMachine(record) : record());
  return output;
}
