import { ms } from '../../text/index.js';
import type { Voice } from '../voice.js';
import { knownFix } from './known-calls.js';
import { rhythmOf, timingFix, whenText } from './rhythm.js';
import { type CauseOf, componentText, libraryText, remedies, sentences, type Words } from './wording.js';

function libraryTitle(voice: Voice, cause: CauseOf<'library'>): string {
  const { library, phase, component, time, kind } = cause;
  const { caller, entry, hot } = library;
  const count = kind === 'repeatedCall' ? `at least ${entry.count} times` : '';
  const named = hot.name && voice.name(hot.name);
  if (caller) {
    const inside = phase?.name ?? (entry.name ? undefined : named);
    return `${voice.code(caller.code)} calls ${libraryText(voice, entry)}${count && ` ${count}`}, taking ${ms(time)}${inside ? ` in ${inside}` : ''}`;
  }
  const subject = voice.text(library.package ?? hot.code.name);
  const inside = phase ? `${phase.name}${named ? ` (${named})` : ''}` : named;
  const rendered = component ? ` for ${componentText(voice, component)}` : '';
  return `${subject} takes ${ms(time)}${inside ? ` in ${inside}` : ''}${whenText(voice, cause)}${count && `, rendered ${count}`}${rendered}`;
}

export const library: Words<'library' | 'repeatedCall'> = (voice, cause) => {
  const { library, phase, kind } = cause;
  const title = libraryTitle(voice, cause);
  if (phase?.advice) return { title, fix: phase.advice };
  const known = knownFix(voice, cause, library);
  const rhythm = rhythmOf(voice, cause)?.fix;
  const memoize =
    library.isInUpdate &&
    cause.evidence.triggers.length + cause.tasks.length > 1 &&
    'It runs in each update: memoize the result or the component, so that it runs only when its inputs change.';
  const once =
    kind === 'repeatedCall' &&
    library.caller !== undefined &&
    'Call it once and reuse or cache the result, move the call out of the loop, or pass all items in one batch.';
  if (known || once || (memoize && !library.caller))
    return { title, fix: known ? remedies(known, rhythm ?? once) : remedies(memoize, once, rhythm) };
  const isPage = voice.session.analysis.trace.kind === 'page';
  if (!library.caller && !isPage) return { title, fix: '' };
  return {
    title,
    fix: sentences(
      'Give it less at once: fewer items, only those that are visible or have changed, or on demand.',
      memoize || 'Do once and cache what does not change.',
      timingFix(voice, cause),
    ),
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
    title: `${voice.code(caller.code)} waits ${ms((library ?? cause).time)} ${what} ${awaited}${count}`,
    fix,
  };
};
