import { setFlagsFromString } from 'node:v8';

/** Above this, unpacked, better machine code repays the wait for it. */
const SMALL_TRACE_BYTES = 50e6;
const TYPICAL_GZIP_RATIO = 10;
/** Node 22's. From Node 24 on, V8 has a quick optimizer of its own. */
const LAST_SLOW_V8 = 12;

/**
 * A small trace is read before V8's optimizer has caught up, and the optimizer takes the cores that reading needs.
 * Without inlining and loop peeling it is done sooner.
 *
 * Once a flag has changed, Node compiles each of its own modules from source, so load those first.
 */
export function fitOptimizerTo(path: string, storedBytes: number): void {
  if (Number.parseInt(process.versions.v8, 10) > LAST_SLOW_V8) return;
  const isGzip = path.endsWith('.gz');
  if (isGzip) process.getBuiltinModule('node:zlib');
  const isSmall = storedBytes * (isGzip ? TYPICAL_GZIP_RATIO : 1) < SMALL_TRACE_BYTES;
  for (const pass of ['turbo-inlining', 'turbo-loop-peeling'])
    setFlagsFromString(isSmall ? `--no-${pass}` : `--${pass}`);
}
