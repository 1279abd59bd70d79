import {
  frameOf,
  type NetworkRequest,
  NONE,
  type SliceId,
  type SliceRef,
  sliceRange,
} from '@tracebrief/trace';
import type { LibraryUse } from '../../attribution/library.js';
import { placeMatching } from '../../attribution/lines.js';
import type { Work } from '../../attribution/work.js';
import { cpuShareOf } from '../../conditions/busy-machine.js';
import { MECHANISM } from '../../policy.js';
import { totalOf } from '../../ranges.js';
import { libraryLine, mainLibrary } from './library.js';
import { mechanism } from './mechanism.js';

const DIALOG = /^(?:alert|confirm|prompt|print)$/;
const CHILD_PROCESS = /^(?:exec|execFile|spawn)Sync$/;
const SYNCHRONOUS = /[a-z\d]Sync$/;

/** Whether the thread was off its CPU for nearly all of the event around a slice. */
function isBlocked({ analysis }: Work, { thread, slice }: SliceRef): boolean {
  const { parent, event, duration } = thread.slices;
  for (let at: SliceId | typeof NONE = slice; at !== NONE; at = parent[at]) {
    const id = event[at];
    const cpu = id === NONE ? undefined : analysis.trace.events.cpuTime(id);
    if (cpu !== undefined) return cpu < duration[at] * MECHANISM.waitingCpuShare * cpuShareOf(analysis);
  }
  return false;
}

/** Only a synchronous request is both sent and taken inside one call. */
function requestsInside({ analysis: { trace } }: Work, { thread, slice }: SliceRef): NetworkRequest[] {
  const { start, end } = sliceRange(thread.slices, slice);
  const inside = trace.page.requests.filter(
    (each) => each.resourceType === 'XHR' && trace.events.start[each.event] >= start && each.end <= end,
  );
  return totalOf(inside) >= (end - start) * MECHANISM.mostShare ? inside : [];
}

function waitIn(work: Work, library: LibraryUse | undefined) {
  const [request] = requestsInside(work, work.ref);
  if (request) return { on: 'request', request, call: undefined } as const;
  const calls = library ? [library.entry, ...library.path] : [];
  const builtIn = (names: RegExp) =>
    calls.find((call) => !call.package && names.test(frameOf(call.ref).name));
  // A package may name a function Sync for having no other form, so there only the call that the user made counts.
  const synchronous = calls[0] && SYNCHRONOUS.test(calls[0].name ?? '') ? calls[0] : builtIn(SYNCHRONOUS);
  const found = [
    ['dialog', builtIn(DIALOG)],
    ['childProcess', builtIn(CHILD_PROCESS)],
    ['syncCall', synchronous],
    ['unknown', library && isBlocked(work, library.hot.ref) ? library.hot : undefined],
  ] as const;
  const [on, call] = found.find(([, call]) => call) ?? [];
  return on && { on, request: undefined, call };
}

/** The thread stands still until a call returns: for a person, a server, a process, or work that could be asynchronous. */
export const waiting = mechanism((work) => {
  const library = mainLibrary(work);
  const caller = library?.caller ?? work.function()?.call;
  const wait = caller && waitIn(work, library);
  if (!wait) return undefined;
  return {
    kind: 'waiting',
    removable: (library ?? work).time / work.time,
    // Node's own wrappers hide the name of the function that was called.
    line: library && (libraryLine(work, library) ?? placeMatching(work.analysis, caller.code, [/\wSync\(/])),
    location: library && caller.code,
    caller,
    library,
    ...wait,
  };
});
