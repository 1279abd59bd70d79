import type { WorkCause, WorkKind } from '@tracebrief/analysis';
import type { Voice } from '../voice.js';
import { browser, gc, script, thirdParty } from './code.js';
import { library, plugin, waiting } from './libraries.js';
import { modules, parsing } from './loading.js';
import { animation, reflow, rendering, transitions } from './rendering.js';
import { framework, hydration, rerender } from './updates.js';
import { lineText, sentences, type Wording, type Words } from './wording.js';

export { type ChainStep, schedulingText, workSteps } from './steps.js';

const WORDS: { readonly [Kind in WorkKind]: Words<Kind> } = {
  thirdParty,
  hydration,
  waiting,
  reflow,
  framework,
  animation,
  transitions,
  rendering,
  modules,
  rerender,
  gc,
  plugin,
  repeatedCall: library,
  library,
  script,
  parsing,
  browser,
};

/** A cause's title and advice, and the line that it points to unless that `isQuoted` elsewhere. */
export function workText(voice: Voice, cause: WorkCause, { isQuoted = false } = {}): Wording {
  const { title, fix, detail } = (WORDS[cause.kind] as (voice: Voice, cause: WorkCause) => Wording)(
    voice,
    cause,
  );
  const line = cause.isAtLine && !isQuoted && lineText(voice, cause.location);
  return { title, fix, detail: sentences(detail, line) || undefined };
}
