// Runs the command line, and adds its arguments and all that it printed to a log.
import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../../../../packages/cli/dist/bin.cjs', import.meta.url));

const [log, ...args] = process.argv.slice(2);
const { stdout, stderr, status } = spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8' });
appendFileSync(log, `${JSON.stringify({ args, reply: stdout + stderr })}\n`);
process.stdout.write(stdout + stderr);
process.exitCode = status ?? 1;
