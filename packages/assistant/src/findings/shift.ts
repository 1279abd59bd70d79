import type { Movement, ShiftCause } from '@tracebrief/analysis';
import { animationText } from './load/paints.js';
import type { Voice } from './voice.js';
import type { Wording } from './work/wording.js';

export const movementText = (voice: Voice, { name, pixels, direction }: Movement): string =>
  `${name ? voice.text(name) : 'content'} moves${pixels > 0 ? ` ${pixels} px ${direction}` : ''}`;

export function shiftText(voice: Voice, { mover, movement }: ShiftCause): Wording {
  switch (mover.type) {
    case 'image':
      return {
        title: `The image ${voice.url(mover.url)} has no size or a wrong one, and moves the page when it arrives`,
        fix: 'Reserve its space: give it width and height attributes in its real ratio, or an aspect-ratio.',
      };
    case 'font':
      return {
        title: `The font ${voice.url(mover.url)} replaces its fallback and moves the text`,
        fix: 'Preload it, and use font-display: optional or a fallback matched with size-adjust.',
      };
    case 'stylesheet':
      return {
        title: `The stylesheet ${voice.url(mover.url)} arrives after the first paint and moves the page`,
        fix: 'Inline the critical rules that set sizes and positions, or load it before the first paint.',
      };
    case 'markup':
      return {
        title: `HTML that ${voice.url(mover.url)} streams after the first paint moves the page`,
        fix: 'Reserve its space with a placeholder of the same size, or with fixed grid tracks.',
      };
    case 'iframe':
      return {
        title: `An iframe${mover.url && ` (${voice.url(mover.url)})`} is added${mover.caller ? ` by ${voice.caller(mover.caller)}` : ''} and moves the page`,
        fix: 'Reserve its space: a placeholder with a min-height or an aspect-ratio.',
      };
    case 'animation':
      return {
        title: `The ${animationText(voice, mover.animation)} changes ${voice.text(mover.animation.properties.join(', '))} and moves the page`,
        fix: 'Animate transform or opacity, which move nothing else.',
      };
    case 'script': {
      const change = {
        down: 'inserts or enlarges content',
        up: 'removes or shrinks content',
        sideways: 'changes the layout',
      };
      return {
        title: `${voice.caller(mover.caller)} ${change[movement.direction]} after the page is shown, and moves it`,
        fix:
          movement.direction === 'up'
            ? 'Make the first paint match the final state: hide with CSS what the script will hide, or keep its space reserved with a min-height.'
            : 'Reserve the space with a min-height or a placeholder of the final size, render the content on the server, or show it as a fixed overlay.',
      };
    }
    case 'unknown':
      return { title: 'Content moves, and the trace does not show why', fix: '' };
  }
}
