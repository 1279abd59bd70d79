import type { WorkCause, WorkKind } from '@tracebrief/analysis';
import type { Voice } from '../voice.js';
import { browser, gc, script, thirdParty } from './code.js';
import { library, plugin, waiting } from './libraries.js';
import { modules, parsing } from './loading.js';
import { animation, reflow, rendering, transitions } from './rendering.js';
import { type ChainStep, workSteps } from './steps.js';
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

/** A cause's title and advice, the line that it points to, and the steps from its trigger to its hot function. */
export function workText(voice: Voice, cause: WorkCause): Wording & { readonly steps: ChainStep[] } {
  const { title, fix, detail } = (WORDS[cause.kind] as (voice: Voice, cause: WorkCause) => Wording)(
    voice,
    cause,
  );
  const line = cause.isAtLine ? lineText(voice, cause.location) : undefined;
  return { title, fix, detail: sentences(detail, line) || undefined, steps: workSteps(voice, cause) };
}
