import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

const START_LIMIT_MS = 90_000;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Runs a Node server on `$PORT` while `use` runs. It is ready once `path` answers, which warms that page too. */
export async function withServer(
  { args, cwd, path }: { args: string[]; cwd: string; path: string },
  use: (origin: string) => Promise<void>,
): Promise<void> {
  const port = await freePort();
  const origin = `http://localhost:${port}`;
  const env = { ...process.env, PORT: String(port), NEXT_TELEMETRY_DISABLED: '1' };
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(child, 'exit');
  try {
    const deadline = Date.now() + START_LIMIT_MS;
    while (
      !(await fetch(origin + path).then(
        (response) => response.text().then(() => true),
        () => false,
      ))
    ) {
      if (child.exitCode !== null || Date.now() > deadline)
        throw new Error(`${args.join(' ')} did not start.`);
      await sleep(100);
    }
    await use(origin);
  } finally {
    child.kill();
    await exited;
  }
}

/** Keeps every core three times over busy while `use` runs. */
export async function withBusyMachine(use: () => Promise<void>): Promise<void> {
  // Each stops by itself, in case we are killed. Detached, it competes as another program would.
  const spin = 'for (const end = Date.now() + 90000; Date.now() < end; );';
  const spinners = Array.from({ length: availableParallelism() * 3 }, () =>
    spawn(process.execPath, ['-e', spin], { detached: true, stdio: 'ignore' }),
  );
  await use().finally(() => {
    for (const spinner of spinners) spinner.kill();
  });
}
