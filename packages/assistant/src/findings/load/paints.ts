import type { Animation } from '@tracebrief/analysis';
import { ms, plural } from '../../text/index.js';
import type { Voice } from '../voice.js';
import { schedulingText } from '../work/index.js';
import { someOf } from './requests.js';
import type { LoadWording, LoadWordings } from './wording.js';

export const animationText = (voice: Voice, { name, nodeName }: Animation): string =>
  `animation${name && ` ${voice.name(name)}`}${nodeName ? ` on ${voice.text(nodeName)}` : ''}`;

/** More than the six connections of HTTP/1.1 carry at once. */
const MANY_FILES = 6;

const HIDDEN_BY = {
  script: [
    'a script adds it',
    'Put the <img> in the HTML with a plain src, not a data-src, or preload it there, with fetchpriority="high". If data decides which image it is, decide on the server.',
  ],
  stylesheet: [
    'it is a CSS background, which only a stylesheet names',
    'Preload it in the HTML with fetchpriority="high", or make it an <img>.',
  ],
  lazy: [
    'it has loading="lazy"',
    'Remove loading="lazy" from this image, so that it loads eagerly, and add fetchpriority="high".',
  ],
  parser: [
    'the parser reaches it late',
    'Preload it at the top of <head> with fetchpriority="high", and defer the scripts above it.',
  ],
} as const;

const renderBlocking: LoadWording<'renderBlocking'> = (
  voice,
  { requests: [first, ...imports], others },
  time,
) => {
  const isScript = first.resourceType === 'Script';
  if (first.blockingStatus === 'non_blocking') {
    return {
      title: `The deferred script ${voice.url(first.url)} holds up the scripts after it for ${time}`,
      fix: 'Deferred scripts run in order: make this one async, or move it after those that the page needs.',
    };
  }
  const behind = `${plural(imports.length, isScript ? 'script' : '@import')} behind it`;
  const subject = `${isScript ? 'The synchronous script' : 'The stylesheet'} ${voice.url(first.url)}`;
  if (imports.length === 0 && others.length >= MANY_FILES) {
    return {
      title: `${others.length + 1} ${isScript ? 'synchronous scripts' : 'stylesheets'} block rendering for ${time}, the last of them ${voice.url(first.url)}`,
      detail: `Among them: ${someOf(voice, others)}`,
      fix: `Bundle them into few files, and leave out those that this page does not use. ${isScript ? 'Add defer to each <script>.' : 'Inline the critical rules and load the rest without blocking.'}`,
    };
  }
  return {
    title: `${subject}${imports.length > 0 ? ` and a chain of ${behind} block` : ' blocks'} rendering for ${time}`,
    detail: others.length > 0 ? `Also blocking: ${someOf(voice, others)}` : undefined,
    fix: isScript
      ? 'Add defer or async to its <script>, or inline the little that the first paint needs.'
      : `${imports.length > 0 ? 'Remove the @import rules: bundle the files into one, or link each from the HTML. ' : ''}Inline the critical rules and load the rest without blocking (media="print" until it has loaded), or self-host it.`,
  };
};

const heldPaint: LoadWording<'heldPaint'> = (voice, { by }, time) => {
  switch (by.type) {
    case 'font':
      return {
        title: `Text stays invisible for ${time} while the font ${voice.url(by.request.url)} loads`,
        fix: 'Use font-display: swap or optional, and preload the font.',
      };
    case 'timer':
      return {
        title: `Content is held back for ${time} by a ${schedulingText(voice, by.scheduling)}${by.count > 1 ? `, which polls ${by.count} times` : ''}`,
        fix: 'Show the content at once: do not wait for the timeout, or hide only the part that it will change.',
      };
    case 'animation':
      return {
        title: `The ${animationText(voice, by.animation)} keeps the content invisible for ${time}`,
        fix: 'Show it at once: drop the delay, and do not start the animation from opacity 0.',
      };
    case 'script':
      return {
        title: `The content is in the HTML but stays hidden for ${time}, until ${by.caller ? voice.caller(by.caller) : 'a script'} runs${by.onLoad ? ' on the load event' : ''}`,
        detail: by.onLoad && `The load event waits for ${voice.request(by.onLoad)}`,
        fix: `Make it visible by default, with no script: remove the CSS, overlay or snippet that hides it.${by.onLoad ? ' Run what is left on DOMContentLoaded, not on load.' : ''}`,
      };
  }
};

export const PAINT_WORDINGS = {
  renderBlocking,
  heldPaint,
  lateDiscovery: (voice, { request, hiddenBy, caller }, time) => ({
    title: `The LCP image ${voice.url(request.url)} is requested ${time} late: ${HIDDEN_BY[hiddenBy][0]}`,
    detail: caller && `It is added by ${voice.caller(caller)}`,
    fix: HIDDEN_BY[hiddenBy][1],
  }),
  clientRendered: (voice, { caller, requests }, time) => ({
    title: `The content is not in the HTML: the client renders it ${time} later${requests.length > 0 ? `, after ${someOf(voice, requests.slice(-2))}` : ''}`,
    detail: caller && `It is rendered by ${voice.caller(caller)}`,
    fix: 'Render it on the server or prerender it. Failing that, inline or preload its data from the HTML.',
  }),
  replacedPaint: (voice, { caller, earlier }, time) => ({
    title: `${caller ? voice.caller(caller) : 'A script'} paints a larger element ${time} later, which replaces the earlier LCP`,
    detail: `${earlier.nodeName ? voice.text(earlier.nodeName) : 'The content'} was already on screen at ${ms(earlier.value)}`,
    fix: 'Keep the element that is on screen: hydrate or update it in place, at the same size. Make anything that comes later smaller than it, or put that in the HTML too.',
  }),
  scriptRedirect: (voice, { from, to, caller }, time) => ({
    title: `${voice.url(from.url)} redirects to ${voice.url(to.url)} ${caller ? 'by script' : 'by itself'} after ${time}`,
    detail: `${caller ? `The redirect is in ${voice.caller(caller)}. ` : ''}LCP starts anew with the second page, so it hides this wait`,
    fix: 'Redirect on the server, or link directly to the final page.',
  }),
  unexplained: (_, { isPresenting }, time) => ({
    title: isPresenting
      ? `The finished frame takes ${time} to reach the screen`
      : `The trace does not show what the page waited for during ${time}`,
    detail: isPresenting ? 'That is image decoding, rasterizing or a busy machine' : undefined,
    fix: '',
  }),
} satisfies Partial<LoadWordings>;
