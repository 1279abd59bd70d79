import { frameOf, NONE, type SliceId, type SliceRef } from '@tracebrief/trace';
import type { LibraryUse } from '../../attribution/library.js';
import type { Work } from '../../attribution/work.js';
import { MECHANISM } from '../../policy.js';
import { libraryLine, mainLibrary } from './library.js';
import { mechanism } from './mechanism.js';

const WAITS = [
  ['dialog', /^(?:alert|confirm|prompt|print)$/],
  ['childProcess', /^(?:exec|execFile|spawn)Sync$/],
  ['request', /^send$/],
] as const;
const SYNCHRONOUS = /[a-z\d]Sync$/;

/** Whether the thread was off its CPU for nearly all of the event around a slice. */
function isBlocked({ analysis }: Work, { thread, slice }: SliceRef): boolean {
  const { parent, event, duration } = thread.slices;
  for (let at: SliceId | typeof NONE = slice; at !== NONE; at = parent[at]) {
    const id = event[at];
    const cpu = id === NONE ? undefined : analysis.trace.events.cpuTime(id);
    if (cpu !== undefined) return cpu < duration[at] * MECHANISM.waitingCpuShare;
  }
  return false;
}

function waitIn(work: Work, { path, entry, hot }: LibraryUse) {
  const calls = path.length > 0 ? path : [entry];
  for (const [on, names] of WAITS) {
    const call = calls.find(({ code, package: name }) => !name && names.test(code.name));
    // A page's `send` returns at once unless the request is synchronous. A server's is a write.
    if (call && (on !== 'request' || work.analysis.trace.kind === 'page')) return { on, call };
  }
  // A package may be named Sync for having no other form, so only the call that the user made counts there.
  const call = calls.find((each, at) => SYNCHRONOUS.test(each.code.name) && (at === 0 || !each.package));
  if (call) return { on: 'syncCall', call } as const;
  return frameOf(hot.ref).url === '' && isBlocked(work, hot.ref)
    ? ({ on: 'unknown', call: hot } as const)
    : undefined;
}

/** The thread stands still until one call returns: for a person, a server, another process, or work that has an asynchronous form. */
export const waiting = mechanism((work) => {
  const library = mainLibrary(work);
  const wait = library?.caller && waitIn(work, library);
  if (!wait) return undefined;
  return {
    kind: 'waiting',
    removable: library.time / work.time,
    line: libraryLine(work, library),
    location: library.caller?.code,
    library,
    ...wait,
  };
});
