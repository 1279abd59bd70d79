import { ms, plural } from '../../text/index.js';
import { rhythmOf, whenText } from './rhythm.js';
import { componentText, functionText, libraryText, sentences, type Words } from './wording.js';

/** With far more boxes than reflows, their size costs more than their number. */
const BOXES_A_REFLOW = 100;

export const reflow: Words<'reflow'> = (voice, cause) => {
  const { library, isRepeated, time, evidence } = cause;
  const own = library?.caller?.code ?? evidence.function?.code;
  const through = library?.package ? libraryText(voice, library.entry) : undefined;
  const forces = `forces ${plural(evidence.rendering.forced.count, 'reflow')}`;
  const cost = `${whenText(voice, cause)}, taking ${ms(time)}`;
  if (!own) {
    const [component] = evidence.components;
    return {
      title: `${through ?? evidence.stack?.name ?? 'Script'} ${forces}${component ? ` for ${componentText(voice, component)}` : ''}${cost}`,
      fix: 'It measures elements itself, as for a transition or a fitted size. Give it fewer: animate or render only the items that are visible, and batch changes to the page.',
    };
  }
  return {
    title: `${functionText(voice, cause, own)} ${forces}${through ? ` through ${through}` : ''}${cost}`,
    fix: sentences(
      isRepeated
        ? 'Batch the work: read every size first and write styles afterwards, so that layout runs once. Better still, let CSS do the sizing.'
        : 'Do not read sizes right after changing the page: read them before, or in a ResizeObserver. Keep the layout small by rendering only what is visible.',
      isRepeated &&
        evidence.rendering.layout.elements > evidence.rendering.forced.count * BOXES_A_REFLOW &&
        'Each layout is of a large page: render only what is visible.',
      rhythmOf(voice, cause)?.fix,
    ),
  };
};

const STAGES = {
  style: [
    'Restyling',
    'Make the change affect fewer elements: set classes and custom properties further down the tree, and simplify the selectors that it triggers, such as :has() and *.',
  ],
  layout: ['Rendering', 'Animate only transform and opacity, and limit what a change can move with contain.'],
  paint: [
    'Painting',
    'Paint less: avoid large shadows, filters and blurs, and move things with transform on a layer of their own.',
  ],
} as const;

export const rendering: Words<'rendering'> = (voice, cause) => {
  const { stage, isLarge, location, package: through, time, evidence } = cause;
  const [name, fix] = STAGES[stage];
  const [component] = evidence.components;
  const own =
    component && component.code === location
      ? componentText(voice, component)
      : location && voice.code(location);
  const changer = own ?? (through && voice.text(through));
  const rhythm = rhythmOf(voice, cause);
  const fewer =
    'Lay out fewer elements at once: render only what is visible (virtualize or paginate), or use content-visibility: auto.';
  const isSizeAlone = stage === 'layout' && isLarge && !rhythm;
  return {
    title: `${name} takes ${ms(time)}${changer ? ` after ${changer} changes the page` : ''}${own && through ? ` through ${voice.text(through)}` : ''}${whenText(voice, cause)}`,
    fix: sentences(
      !isSizeAlone && fix,
      isLarge && (stage !== 'style' || evidence.rendering.layout.time > 0) && fewer,
    ),
  };
};

export const animation: Words<'animation'> = (voice, { name, element, properties, count, time }) => ({
  title: `The animation${name && ` ${voice.name(name)}`} of ${voice.text(properties.join(', '))} renders on the main thread on every frame, taking ${ms(time)}`,
  detail: element && `It runs on ${voice.text(element)}${count > 1 ? ` and ${count - 1} more` : ''}.`,
  fix: 'Animate only transform and opacity, which the compositor runs by itself, and pause animations that are out of view.',
});

export const transitions: Words<'transitions'> = (voice, { count, names, location, time }) => ({
  title: `${location ? voice.code(location) : 'A change to the page'} starts ${count} transitions or animations, and restyling takes ${ms(time)}`,
  detail: `Among them: ${names.slice(0, 3).map(voice.name).join(', ')}.`,
  fix: 'Put the transition on the few elements that need it, not on * or with all, or turn transitions off during this change.',
});
