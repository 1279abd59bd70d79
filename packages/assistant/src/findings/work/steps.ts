import type { Call, LibraryUse, Rendering, Scheduling, Trigger, WorkCause } from '@tracebrief/analysis';
import { frameOf, sliceKey } from '@tracebrief/trace';
import { ms, plural } from '../../text/index.js';
import type { Voice } from '../voice.js';
import { componentText } from './wording.js';

/** One step from a symptom to its cause. */
export interface ChainStep {
  readonly text: string;
  /** In microseconds. Undefined for a step that takes no time of its own. */
  readonly time?: number;
  readonly key?: string;
  /** What the step's time consists of, or who took the step. */
  readonly detail?: string;
}

const SCHEDULERS: Record<Scheduling['how'], string> = {
  timeout: 'timer',
  interval: 'setInterval',
  animationFrame: 'requestAnimationFrame',
  idleCallback: 'requestIdleCallback',
  message: 'postMessage',
  postTask: 'scheduler.postTask',
};

/** Smaller parts of a cause are not worth their tokens. */
const LEAST_SHARE = 0.2;
const MOST_CALLERS = 3;
const LIBRARY_RUN = 4;
const MOST_COMPONENTS = 3;
const MANY_ELEMENTS = 100;

export const schedulingText = (voice: Voice, { how, delay, by }: Scheduling): string =>
  `${SCHEDULERS[how]}${delay ? ` of ${ms(delay)}` : ''}${by ? ` from ${voice.caller(by)}` : ''}`;

function triggerSteps(voice: Voice, trigger: Trigger, { evidence }: WorkCause): ChainStep[] {
  if (trigger.type === 'scheduled') return [{ text: schedulingText(voice, trigger.scheduling) }];
  if (trigger.type === 'update') return [{ text: `${voice.code(trigger.by.code)} starts an update` }];
  const { event, element, handler } = trigger;
  const isShown = [...evidence.path.filter(({ isOwn }) => isOwn), ...evidence.components].some(
    ({ code }) => code.file === handler?.code.file && code.line === handler.code.line,
  );
  return [
    { text: `${voice.name(event)} listener${element ? ` on ${voice.text(element)}` : ''}` },
    ...(handler && !isShown ? [{ text: voice.code(handler.code) }] : []),
  ];
}

const listed = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(', ') || undefined;

function passesText({ style, layout, paint, forced }: Rendering, least: number): string | undefined {
  const passes = (name: string, { time, count, elements }: Rendering['style']) =>
    time >= least &&
    `${ms(time)} in ${plural(count, name)}${elements >= MANY_ELEMENTS ? ` of up to ${elements} elements` : ''}`;
  if (forced.time >= least && forced.time > 0) {
    const { elements } = layout.time > style.time ? layout : style;
    return passes('forced reflow', { ...forced, elements }) || undefined;
  }
  return listed(
    passes('style recalculation', style),
    passes('layout', layout),
    paint >= least && `${ms(paint)} painting`,
  );
}

/** A library's function goes by its file's name, since its package is said beside it. */
function librarySteps(voice: Voice, { path, entry, hot }: LibraryUse): ChainStep[] {
  const crossings = path.filter(
    (call, at) => call.package && at > 0 && call.package !== path[at - 1].package,
  );
  const calls = [entry, ...crossings.slice(-2), hot].filter(
    (call, at, all) =>
      all.findIndex(({ code }) => code === call.code) === at &&
      (call.name || call.code === hot.code || at > 0),
  );
  return calls.map((call, at) => ({
    text:
      voice.isTerse && call.package
        ? `${voice.name(call.name ?? call.code.name)} (${voice.text(call.package)})`
        : voice.code({ ...call.code, name: call.name ?? call.code.name }),
    time: call.time,
    key: at === calls.length - 1 ? sliceKey(call.ref) : undefined,
    detail: call.count > 1 && at === 0 ? `at least ${call.count} calls` : undefined,
  }));
}

/** The entry point and the last few callers tell the story; a deep path's middle does not. */
function callerSteps(voice: Voice, path: readonly Call[], last: Call | undefined): ChainStep[] {
  const above = path.filter((call) => !call.isOwn || call.code !== last?.code);
  // Code above a long run of library calls, such as an earlier middleware, only passed control on.
  const isLibraryRun = (_: Call, at: number) =>
    at + LIBRARY_RUN <= above.length && above.slice(at, at + LIBRARY_RUN).every(({ isOwn }) => !isOwn);
  const from = last ? above.findLastIndex(isLibraryRun) + 1 : 0;
  const own = above.slice(from).filter(({ isOwn }) => isOwn);
  const shown = own.length > MOST_CALLERS ? [own[0], ...own.slice(1 - MOST_CALLERS)] : own;
  return shown.map(({ code, time }) => ({
    text: voice.code(code),
    time: voice.isTerse && time === last?.time ? undefined : time,
  }));
}

function functionSteps(
  voice: Voice,
  cause: WorkCause,
  own: Call,
  library: LibraryUse | undefined,
): ChainStep[] {
  const { inlinedInto, hotLine, path, libraries, rendering, collecting } = cause.evidence;
  const least = cause.time * LEAST_SHARE;
  const detail = listed(
    inlinedInto && 'inlined into its caller, which the key opens',
    !library && hotLine && hotLine.line !== own.code.line && `hottest line ${hotLine.line}`,
    own.count > 1 && !inlinedInto && `at least ${own.count} calls`,
    rendering.forced.time >= least && passesText(rendering, least),
    collecting >= least && `${ms(collecting)} in garbage collection`,
    ...libraries
      .filter((each) => each !== library)
      .map(({ time, entry }) => `${ms(time)} in ${voice.code(entry.code)}`),
  );
  const caller = library?.caller && library.caller.code !== own.code ? [library.caller] : [];
  return [
    ...callerSteps(voice, path, inlinedInto ? undefined : own),
    { text: voice.code(own.code), time: own.time, key: sliceKey(own.ref), detail },
    ...caller.map(({ code, time }) => ({ text: voice.code(code), time })),
  ];
}

/** A component's step has no time: the work that counts for it runs outside its function. */
function updateSteps(voice: Voice, cause: WorkCause): ChainStep[] {
  const { components, libraries, stack, rendering } = cause.evidence;
  const inOrder = components.slice(0, MOST_COMPONENTS).sort((a, b) => a.ref.slice - b.ref.slice);
  return [
    {
      text: `${stack?.name ?? 'framework'} update`,
      time: cause.time - rendering.time + rendering.forced.time,
      detail: listed(
        rendering.forced.time >= cause.time * LEAST_SHARE && passesText(rendering, cause.time * LEAST_SHARE),
        ...libraries.map(
          ({ time, entry }) => `${ms(time)} in ${voice.text(entry.package ?? entry.code.name)}`,
        ),
      ),
    },
    ...inOrder.map((component) => ({ text: componentText(voice, component), key: sliceKey(component.ref) })),
  ];
}

function subjectSteps(voice: Voice, cause: WorkCause): ChainStep[] {
  const { function: own, path, libraries } = cause.evidence;
  const library = 'library' in cause ? cause.library : undefined;
  const inLibrary = library ? librarySteps(voice, library) : [];
  if (own) return [...functionSteps(voice, cause, own, library), ...inLibrary];
  if (cause.subject === 'update') return updateSteps(voice, cause);
  if (cause.subject === 'rendering') return [];
  const callers = callerSteps(voice, path, undefined);
  if (cause.subject === 'package' && (library ?? libraries[0]))
    return [...callers, ...librarySteps(voice, library ?? libraries[0])];
  const last = path.at(-1);
  const loaded =
    cause.kind === 'modules' ? (cause.package ? voice.text(cause.package) : 'loading modules') : undefined;
  if (!last) {
    // A function's key would claim more time than the function ran for.
    const key = frameOf(cause.ref).kind === 'event' ? sliceKey(cause.ref) : undefined;
    return [{ text: loaded ?? 'work outside script', time: cause.time, key }];
  }
  const text = loaded ?? voice.code(last.code);
  return [
    ...callers.filter((step) => step.text !== text),
    { text, time: last.time, key: sliceKey(last.ref) },
  ];
}

/** From what set some work off, down to its hot function, and then the rendering that follows it. */
export function workSteps(voice: Voice, cause: WorkCause): ChainStep[] {
  const { triggers, rendering } = cause.evidence;
  const least = cause.time * LEAST_SHARE;
  const following = rendering.time - rendering.forced.time;
  const shown: ChainStep = {
    text: 'style, layout and paint',
    time: following,
    key: cause.subject === 'rendering' ? sliceKey(cause.ref) : undefined,
    detail: passesText(
      { ...rendering, forced: { ...rendering.forced, time: 0 as Rendering['time'] } },
      least,
    ),
  };
  return [
    ...triggers.flatMap((trigger) => triggerSteps(voice, trigger, cause)),
    ...subjectSteps(voice, cause),
    ...(following >= least ? [shown] : []),
  ];
}
