import { ms } from '../../text/index.js';
import type { Voice } from '../voice.js';
import { knownFix } from './known-calls.js';
import { rhythmOf, timingFix, whenText } from './rhythm.js';
import { type CauseOf, componentText, functionText, libraryText, sentences, type Words } from './wording.js';

function libraryTitle(voice: Voice, cause: CauseOf<'library'>): string {
  const { library, phase, component, time, kind } = cause;
  const { caller, entry, hot } = library;
  const count = kind === 'repeatedCall' ? `at least ${entry.count} times` : '';
  const named =
    hot.name &&
    (hot.package && hot.package !== entry.package ? libraryText(voice, hot) : voice.name(hot.name));
  if (caller) {
    const inside = phase?.name ?? (entry.name ? undefined : named);
    return `${functionText(voice, cause, caller.code)} calls ${libraryText(voice, entry)}${count && ` ${count}`}, taking ${ms(time)}${inside ? ` in ${inside}` : ''}`;
  }
  const subject = voice.text(library.package ?? hot.code.name);
  const inside = phase ? `${phase.name}${named ? ` (${named})` : ''}` : named;
  const rendered = component ? ` for ${componentText(voice, component)}` : '';
  return `${subject} takes ${ms(time)}${inside ? ` in ${inside}` : ''}${whenText(voice, cause)}${count && `, rendered ${count}`}${rendered}`;
}

/** What to change about the call itself, by how it is made. */
function callFix(voice: Voice, { library, kind, evidence, tasks }: CauseOf<'library'>): string | undefined {
  const { components, path, triggers } = evidence;
  const isInRender =
    !library.caller || components.some(({ code }) => path.some((call) => call.isOwn && call.code === code));
  if (library.isInUpdate && isInRender && triggers.length + tasks.length > 1)
    return 'It runs in each update: memoize the result or the component, so that it runs once for the same input, and give it fewer items.';
  if (kind === 'repeatedCall' && library.caller)
    return 'Call it fewer times: prepare once and reuse whatever the calls have in common, cache repeated results, or make one call for the whole batch.';
  if (!library.caller && voice.session.analysis.trace.kind !== 'page') return undefined;
  return 'Give it less at once: fewer items, only those that are visible or have changed, and cache the rest.';
}

export const library: Words<'library' | 'repeatedCall'> = (voice, cause) => {
  const title = libraryTitle(voice, cause);
  if (cause.phase?.advice) return { title, fix: cause.phase.advice };
  const known = knownFix(voice, cause, cause.library);
  return {
    title,
    fix: known
      ? sentences(known, rhythmOf(voice, cause)?.fix)
      : sentences(callFix(voice, cause), timingFix(voice, cause)),
  };
};

export const plugin: Words<'plugin'> = (voice, { rule, call: { time }, package: name }) => {
  const from = voice.text(name);
  return rule
    ? {
        title: `The rule ${voice.name(rule)} of ${from} takes ${ms(time)}`,
        fix: 'Turn this rule off, limit it through its options or to fewer files, or run it only in CI.',
      }
    : {
        title: `The plugin ${from} takes ${ms(time)}`,
        fix: 'Give this plugin fewer files (exclude node_modules and generated code), turn on its cache, or replace it with a faster one.',
      };
};

const WAITS = {
  dialog: [
    'for a person to answer',
    'No code is slow: a native dialog blocks the page until it is answered. Use a <dialog> element, which does not.',
  ],
  request: [
    'for a synchronous XMLHttpRequest to',
    'Make the request asynchronous: use fetch with await, or sendBeacon.',
  ],
  childProcess: [
    'for a child process in',
    'Use the asynchronous form and run the processes in parallel, or run the command once and cache its output.',
  ],
  syncCall: [
    'for the synchronous',
    'Nothing else runs until it returns. Use its asynchronous form or a worker thread and, if the result repeats, call it once and cache it.',
  ],
  unknown: ['without using the CPU, in', 'The thread is blocked, not computing. Use an asynchronous API.'],
} as const;

export const waiting: Words<'waiting'> = (voice, cause) => {
  const { on, call, request, caller, library } = cause;
  const [what, fix] = WAITS[on];
  const count = call && call.count > 1 ? `, in at least ${call.count} calls` : '';
  const awaited = request ? voice.request(request) : call && libraryText(voice, call);
  return {
    title: `${functionText(voice, cause, caller.code)} waits ${ms((library ?? cause).time)} ${what} ${awaited}${count}`,
    fix: sentences(fix, on === 'syncCall' && knownFix(voice, cause, library)),
  };
};
