import type { WorkCause } from '@tracebrief/analysis';
import { ms } from '../../text/index.js';
import type { Voice } from '../voice.js';
import { partFix } from './known-calls.js';
import { rhythmOf, whenText } from './rhythm.js';
import { componentText, remedies, sentences, type Words } from './wording.js';

/** Fewer sampled renders than this say nothing of how many there were. */
const MANY_RENDERS = 15;
const MANY_ELEMENTS = 1000;
const FEWER_ROWS = 'Render only what is visible: virtualize or paginate the list.';

const frameworkOf = ({ evidence }: WorkCause) => evidence.stack?.name ?? 'The UI framework';

function renderedText(voice: Voice, { evidence: { components, libraries } }: WorkCause): string {
  const [component] = components;
  if (component)
    return component.isMinified
      ? `components of ${voice.url(component.code.url)}`
      : componentText(voice, component);
  return libraries[0]?.package ? `components of ${voice.text(libraries[0].package)}` : 'components';
}

export const framework: Words<'framework'> = (voice, cause) => {
  const { elements, isGrowth, time, evidence } = cause;
  const title = `${frameworkOf(cause)} takes ${ms(time)} to render ${renderedText(voice, cause)}`;
  if (elements === 0) {
    const isPage = voice.session.analysis.trace.kind === 'page';
    return {
      title,
      fix: isPage
        ? 'Render less at first: only what is visible, and the rest on demand.'
        : 'Render fewer items at once, and cache what is the same each time.',
    };
  }
  const keys = evidence.stack?.advice?.keys;
  const fix = cause.isReplacing
    ? sentences('It removes elements and creates them anew.', keys, FEWER_ROWS)
    : sentences(FEWER_ROWS, !isGrowth && keys && `If the rows were there before: ${keys}`);
  return { title: `${title} and lay out ${elements} boxes`, fix };
};

export const rerender: Words<'rerender'> = (voice, cause) => {
  const { phase, time, tasks, evidence } = cause;
  const [component] = evidence.components;
  const when = whenText(voice, cause);
  if (phase?.means === 'checksEverything') {
    return {
      title: `${frameworkOf(cause)} runs ${phase.name}${when}${tasks.length > 1 ? `, ${tasks.length} times` : ''}, taking ${ms(time)}${component ? `, most of it for ${renderedText(voice, cause)}` : ''}`,
      fix: phase.advice ?? '',
    };
  }
  if (phase && !phase.means)
    return {
      title: `${frameworkOf(cause)} takes ${ms(time)} in ${phase.name}${when}`,
      fix: phase.advice ?? '',
    };
  const rhythm = rhythmOf(voice, cause);
  const isRebuilt = cause.elements >= MANY_ELEMENTS;
  const isList =
    isRebuilt || component?.count >= MANY_RENDERS * tasks.length || component?.count >= MANY_RENDERS * 3;
  const count = component?.count >= MANY_RENDERS ? `, at least ${component.count} times` : '';
  return {
    title: `${frameworkOf(cause)} renders ${renderedText(voice, cause)} again${when}${count}, taking ${ms(time)}`,
    detail: isRebuilt ? `The layout that follows has ${cause.elements} changed boxes.` : undefined,
    fix: remedies(
      sentences(evidence.stack?.advice?.rerender, isRebuilt && evidence.stack?.advice?.keys),
      partFix(voice, cause),
      rhythm?.isStream && rhythm.fix,
      isList && FEWER_ROWS,
      rhythm?.fix,
    ),
  };
};

export const hydration: Words<'hydration'> = (voice, cause) => {
  const { hasFailed, phase, time } = cause;
  return hasFailed
    ? {
        title: `Hydration fails, so ${frameworkOf(cause)} renders the page again, taking ${ms(time)}`,
        detail: "The trace does not show which text differed. A development build's console does.",
        fix: sentences('Make the server and the client render the same markup.', phase.advice),
      }
    : {
        title: `${frameworkOf(cause)} takes ${ms(time)} to hydrate ${renderedText(voice, cause)}`,
        fix: sentences('Hydrate less: only what is interactive and visible.', phase.advice),
      };
};
