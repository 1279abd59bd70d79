import { ms } from '../../text/index.js';
import type { Voice } from '../voice.js';
import { knownFix } from './known-calls.js';
import { rhythmOf, timingFix, whenText } from './rhythm.js';
import { type CauseOf, componentText, libraryText, sentences, type Words } from './wording.js';

function libraryTitle(voice: Voice, cause: CauseOf<'library'>): string {
  const { library, phase, component, time, kind } = cause;
  const { caller, entry, hot } = library;
  if (caller) {
    const count = kind === 'repeatedCall' ? ` at least ${entry.count} times` : '';
    return `${voice.code(caller.code)} calls ${libraryText(voice, entry)}${count}, taking ${ms(time)}${phase ? ` in ${phase.name}` : ''}`;
  }
  const subject = voice.text(library.package ?? hot.code.name);
  const named = hot.isNamed ? voice.name(hot.code.name) : undefined;
  const inside = phase ? `${phase.name}${named ? ` (${named})` : ''}` : named;
  const rendered = component ? `, for ${componentText(voice, component)}` : whenText(voice, cause);
  return `${subject} takes ${ms(time)}${inside ? ` in ${inside}` : ''}${rendered}`;
}

export const library: Words<'library' | 'repeatedCall'> = (voice, cause) => {
  const { library, phase, kind, evidence } = cause;
  const known = phase?.advice ?? knownFix(voice, cause, library);
  const title = libraryTitle(voice, cause);
  const rhythm = rhythmOf(voice, cause)?.fix;
  if (known) return { title, fix: sentences(known, !phase && rhythm) };
  const isRendered = evidence.components.some(({ code }) => evidence.path.some((call) => call.code === code));
  if (kind === 'repeatedCall' || isRendered) {
    const reuse = isRendered
      ? 'It is called on each render: memoize its result, or compute it once outside the component.'
      : 'Call it once and reuse or cache the result, move the call out of the loop, or pass all items in one batch.';
    return { title, fix: sentences(reuse, rhythm) };
  }
  const isPage = voice.session.analysis.trace.kind === 'page';
  if (!library.caller && !isPage) return { title, fix: '' };
  return {
    title,
    fix: sentences(
      'Give it less at once: only the items that are visible or have changed, a page at a time, or on demand. Cache what does not change.',
      timingFix(voice, cause),
    ),
  };
};

export const plugin: Words<'plugin'> = (voice, { rule, call, time }) => {
  const from = voice.text(call.package ?? '');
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
    'for a synchronous XMLHttpRequest in',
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

export const waiting: Words<'waiting'> = (voice, { on, call, library: { caller, time } }) => {
  const [what, fix] = WAITS[on];
  const who = caller ? voice.code(caller.code) : 'The thread';
  return {
    title: `${who} waits ${ms(time)} ${what} ${libraryText(voice, call)}${call.count > 1 ? `, in at least ${call.count} calls` : ''}`,
    fix,
  };
};
