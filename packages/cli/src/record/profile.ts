import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { prepareOutput, writeAtomically } from '../atomic-write.js';
import { CliError, causeOf } from '../errors.js';
import { warn } from '../output.js';
import type { RecordOptions } from './options.js';
import { recordInTurns, withScratch } from './runs.js';

/** How long a command has to end after Ctrl-C. One that is stuck in a loop never hears it. */
const STOP_GRACE_MS = 5000;
/** These only start the program that the user means. */
const LAUNCHER = /(?:^|[\\/])(?:npm|npx|pnpm|pnpx|yarn|corepack)(?:-cli)?(?:\.[cm]?js)?$/;

/**
 * Loaded into each Node process of the command. Node's own `--cpu-prof` saves nothing for a server that is stopped
 * with Ctrl-C, and Node 20 does not take it from NODE_OPTIONS.
 */
const PRELOAD = `if (require('node:worker_threads').isMainThread) {
  const { writeFileSync } = require('node:fs');
  const session = new (require('node:inspector').Session)();
  const script = process.argv[1] ?? 'node';
  const save = () => session.post('Profiler.stop', (error, result) => {
    if (error) return;
    const { user, system } = process.cpuUsage();
    writeFileSync(__dirname + '/' + process.pid + '.cpuprofile', JSON.stringify(result.profile));
    writeFileSync(__dirname + '/' + process.pid + '.json', JSON.stringify({ pid: process.pid, script, cpu: user + system }));
  });
  process.on('exit', save);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, function stop() {
      save();
      process.off(signal, stop);
      if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
    });
  }
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.start');
}`;

interface Profiled {
  pid: number;
  script: string;
  cpu: number;
}

/** Runs a command once for each run, and yields the CPU profiles of its Node process as they are written. */
export async function* recordCommand(
  command: string[],
  { output, runs }: RecordOptions,
  signal: AbortSignal,
) {
  await prepareOutput(output);
  let failure: string | undefined;
  const record = (file: string, mark: object) =>
    withScratch(async (scratch) => {
      signal.throwIfAborted();
      const ending = await runCommand(command, scratch, signal);
      failure ??= ending;
      const profile = await readFile(join(scratch, `${await busiestProcess(command, scratch)}.cpuprofile`));
      await writeAtomically(file, [`{"metadata":${JSON.stringify(mark)},`, profile.subarray(1)]);
    });
  yield* recordInTurns([{ output, record }], runs, warn);
  if (failure)
    throw new CliError(`${command[0]} ended with ${failure}. Its profile may not show the usual work.`);
}

/** Returns how the command failed, if it did. Its output goes to stderr, since ours is the names of the files. */
async function runCommand([program, ...args]: string[], scratch: string, signal: AbortSignal) {
  const preload = join(scratch, 'preload.cjs');
  await writeFile(preload, PRELOAD);
  const NODE_OPTIONS = `--require ${JSON.stringify(preload)} ${process.env.NODE_OPTIONS ?? ''}`;
  // With a pipe, `close` waits for the processes that the command started too.
  const child = spawn(program, args, {
    stdio: ['inherit', 'pipe', 'inherit'],
    env: { ...process.env, NODE_OPTIONS },
  });
  child.stdout.pipe(process.stderr, { end: false });
  function interrupt(): void {
    child.kill('SIGINT');
    setTimeout(() => {
      child.kill('SIGKILL');
      child.stdout.destroy();
    }, STOP_GRACE_MS).unref();
  }
  signal.addEventListener('abort', interrupt);
  try {
    const [code, killedBy] = await once(child, 'close');
    return code === 0 || signal.aborted ? undefined : (killedBy ?? `exit code ${code}`);
  } catch (error) {
    throw new CliError(`${program} did not start: ${causeOf(error)}.`);
  } finally {
    signal.removeEventListener('abort', interrupt);
  }
}

async function busiestProcess([program]: string[], scratch: string): Promise<number> {
  const notes = (await readdir(scratch)).filter((name) => name.endsWith('.json'));
  const all: Profiled[] = await Promise.all(
    notes.map(async (name) => JSON.parse(await readFile(join(scratch, name), 'utf8'))),
  );
  if (all.length === 0)
    throw new CliError(`${program} left no profile: it ran no Node process, or that was killed.`);
  const programs = all.filter(({ script }) => !LAUNCHER.test(script));
  const [busiest] = (programs.length > 0 ? programs : all).sort((a, b) => b.cpu - a.cpu);
  if (programs.length > 1)
    warn(`${programs.length} Node processes ran. This is the busiest: ${busiest.script}.`);
  return busiest.pid;
}
