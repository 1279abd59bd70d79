import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const BIN = fileURLToPath(new URL('../dist/bin.cjs', import.meta.url));

/** The developer's own model settings must never reach a test. */
const MODEL_SETTING = /^(GEMINI|GOOGLE|OPENAI|TRACEBRIEF)_/;

interface RunOptions {
  stdin?: string | Uint8Array;
  env?: Record<string, string>;
  cwd?: string;
}

/** Starts the built CLI, for tests that talk to it or signal it. */
export function startCli(args: string[], { env, cwd }: RunOptions = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !MODEL_SETTING.test(name));
  return spawn(process.execPath, [BIN, ...args], { cwd, env: { ...Object.fromEntries(inherited), ...env } });
}

/** Runs the built CLI to its end without blocking, so the test can serve it. */
export async function runCli(args: string[], options: RunOptions = {}) {
  const child = startCli(args, options);
  child.stdin.on('error', () => {}).end(options.stdin);
  const [stdout, stderr, code] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    new Promise<number | null>((resolve) => child.on('close', resolve)),
  ]);
  return { stdout, stderr, code };
}

/** Runs `view` until the current test ends. Resolves to its address. */
export async function startView(args: string[], stdin?: string): Promise<string> {
  const child = startCli(['view', '--no-open', '--port', '0', ...args]);
  onTestFinished(() => void child.kill());
  child.stdin.end(stdin);
  return String(await once(child.stdout, 'data')).trim();
}

/** A folder that is removed when the current test ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tracebrief-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
