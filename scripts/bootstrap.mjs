// Installs and builds with nothing but Node and npm. Both steps are skipped when nothing has changed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// npm runs `prepare` when it installs this repository from Git. pnpm runs it too, from inside this very script.
const forNpm = process.argv.includes('--for-npm');
if (forNpm && !process.env.npm_config_user_agent?.startsWith('npm/')) process.exit(0);
const quiet = forNpm || process.argv.includes('--quiet');
const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));

function run(command) {
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    encoding: 'utf8',
    stdio: quiet ? 'pipe' : 'inherit',
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  });
  if (status === 0) return;
  if (quiet) process.stderr.write(stdout + stderr);
  process.exit(status ?? 1);
}

const only = forNpm ? ' --filter=. --filter=tracebrief...' : '';
const installedLock = 'node_modules/.pnpm/lock.yaml';
if (!existsSync(installedLock) || !readFileSync(installedLock).equals(readFileSync('pnpm-lock.yaml'))) {
  console.error('Installing dependencies and building. The first run takes about a minute.');
  run(`npx -y ${packageManager} install --frozen-lockfile --config.confirm-modules-purge=false${only}`);
}
run(forNpm ? 'npm run build -- --filter=tracebrief...' : 'npm run build');
