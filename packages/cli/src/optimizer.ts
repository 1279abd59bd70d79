import { setFlagsFromString } from 'node:v8';
// Once a flag has changed, Node compiles its own modules from source, so this one is loaded first.
import 'node:zlib';

/** Above this, unpacked, better machine code repays the wait for it. */
const SMALL_TRACE_BYTES = 50e6;
const TYPICAL_GZIP_RATIO = 10;
/** A later V8 may lack these flags, and would say so on stderr. */
const LAST_TESTED_V8 = 13;

/**
 * A small trace is read before V8's optimizer has caught up, and the optimizer takes the cores that reading needs.
 * Without its two costliest passes it is done in half the time.
 */
export function fitOptimizerTo(path: string, storedBytes: number): void {
  if (Number.parseInt(process.versions.v8, 10) > LAST_TESTED_V8) return;
  const isSmall = storedBytes * (path.endsWith('.gz') ? TYPICAL_GZIP_RATIO : 1) < SMALL_TRACE_BYTES;
  for (const pass of ['turbo-inlining', 'turbo-loop-peeling'])
    setFlagsFromString(isSmall ? `--no-${pass}` : `--${pass}`);
}
