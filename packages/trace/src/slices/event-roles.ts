import type { EventType } from '../events/store.js';

/** The event in which V8 sets up sampling: a cost of recording, not of the page. */
export const PROFILER_START = 'CpuProfiler::StartProfiling';

/** A scheduler's task, under the names that Chrome has used. Only the first is in DevTools' categories. */
const TASK =
  /^(RunTask|ThreadControllerImpl::(RunTask|DoWork)|MessageLoop::RunTask|TaskQueueManager::ProcessTaskFromWorkQueue)$/;
/** In DevTools' categories, but steps inside another event or the tracer's own notes. */
const BOOKKEEPING =
  /^(V8\.GC|V8\.ExternalMemoryPressure|CppGC\.(?!Atomic|Incremental)|UserTiming::|Responsiveness\.|UpdateLayer$|CommitLoad$|ResourceChangePriority$|HTMLDocumentParser::|PlatformResourceSendRequest$)/;
/** They never call JavaScript, so a sample inside one shows the stack of its caller. */
const LEAF =
  /^(Layout|UpdateLayoutTree|RecalculateStyles|PrePaint|Paint|HitTest|M(in|aj)orGC|ParseHTML|ParseAuthorStyleSheet|v8\.compile|Decode Image|CppGC\..*)$/;

export const isTask = ({ name }: EventType): boolean => TASK.test(name);
export const isLeaf = ({ name }: EventType): boolean => LEAF.test(name);
export const isCollection = ({ name }: EventType): boolean => /^(M(in|aj)orGC|CppGC\..*)$/.test(name);
export const hasDuration = ({ phase }: EventType): boolean => phase === 'X' || phase === 'B';

/** Work that a page's author can reason about. */
export const isPageWork = ({ name, category }: EventType): boolean =>
  name === 'RunMicrotasks' ||
  name === PROFILER_START ||
  (/devtools\.timeline(,|$)/.test(category) && !BOOKKEEPING.test(name));
