import type { Cause, Finding, Mover } from '@tracebrief/analysis';
import { type NetworkRequest, originOf } from '@tracebrief/trace';
import { bytes, ms, plural, sum } from '../text/index.js';
import type { Voice } from './voice.js';
import { schedulingText, workText } from './work/index.js';

export interface CauseText {
  readonly title: string;
  /** Facts that the chain does not hold. */
  readonly detail?: string | undefined;
  readonly fix: string;
}

type CauseOf<Type extends Cause['type']> = Cause & { readonly type: Type };

const MOST_NAMED = 2;

const HIDDEN_BY = {
  script: [
    'a script adds it',
    'Put the <img> in the HTML, or preload it there, with fetchpriority="high". If data decides which image it is, decide on the server.',
  ],
  stylesheet: [
    'only a stylesheet names it',
    'Preload it in the HTML with fetchpriority="high", or make it an <img>.',
  ],
  lazy: ['it has loading="lazy"', 'Remove loading="lazy" from this image and add fetchpriority="high".'],
  parser: [
    'the parser reaches it late',
    'Preload it at the top of <head> with fetchpriority="high", and defer the scripts above it.',
  ],
} as const;

function someOf(voice: Voice, requests: readonly NetworkRequest[]): string {
  const named = requests.slice(0, MOST_NAMED).map(voice.request).join(', ');
  return requests.length > MOST_NAMED ? `${named} and ${requests.length - MOST_NAMED} more` : named;
}

/** Whom a request waited on, where other requests were in its way. */
export function rivalsText(voice: Voice, cause: Cause): string | undefined {
  if (!('rivals' in cause) || cause.rivals.length === 0) return undefined;
  const rivals =
    someOf(voice, cause.rivals) + (cause.rivalsBy ? `, sent by ${voice.caller(cause.rivalsBy)}` : '');
  if (cause.type === 'connection') return `The origin's connections are held by ${rivals}`;
  const rivalBytes = sum(cause.rivals, (rival) => rival.transferBytes);
  return rivalBytes > cause.request.transferBytes / 2
    ? `It shares the bandwidth with ${bytes(rivalBytes)} in ${rivals}`
    : undefined;
}

function requestText(
  voice: Voice,
  cause: CauseOf<'redirects' | 'connection' | 'server' | 'download'>,
): CauseText {
  const { type, request, rivals } = cause;
  const { phases, redirects, transferBytes, decodedBytes, resourceType, protocol } = request;
  const subject = voice.url(request.url);
  if (type === 'redirects') {
    return {
      title: `${plural(redirects.length, 'redirect')} before ${subject} ${redirects.length === 1 ? 'takes' : 'take'} ${ms(phases.redirects)}`,
      detail: `From ${redirects
        .slice(0, 6)
        .map((hop) => `${voice.url(hop.url)} ${ms(hop.end - hop.start)}`)
        .join(' > ')}`,
      fix: 'Link straight to the final URL, or collapse the redirects into one at the edge.',
    };
  }
  if (type === 'server') {
    return {
      title: `The server${resourceType === 'Document' ? ` at ${voice.text(originOf(request.url))}` : ''} takes ${ms(phases.waiting)} to answer ${subject}`,
      fix: `Profile this response on the server and cache it.${resourceType === 'Document' ? ' Send the <head> before the slow part is ready.' : ' Ask for it earlier, and show the page without it meanwhile.'}`,
    };
  }
  if (type === 'connection') {
    const isQueued = phases.queueing > phases.connecting;
    return {
      title: `${subject} waits ${ms(phases.queueing + phases.connecting)} ${isQueued ? 'in the queue' : 'for a new connection'}${isQueued && protocol ? ` (${voice.text(protocol.replace(/^http/, 'HTTP'))})` : ''}`,
      detail: rivalsText(voice, cause),
      fix: !isQueued
        ? 'Add <link rel="preconnect"> for its origin, or serve it from one that is already connected.'
        : `Send it before the others, or raise its priority and load fewer at once.${protocol.startsWith('http/1') ? ' HTTP/2 lifts the limit of six connections an origin.' : ''}`,
    };
  }
  const isCrowded = sum(rivals, (rival) => rival.transferBytes) > transferBytes;
  const shrink =
    resourceType === 'Image'
      ? 'Resize it to its displayed size and encode it as AVIF or WebP.'
      : transferBytes >= decodedBytes
        ? 'Compress it, and send only what is needed.'
        : 'Split it, or send only what is needed.';
  return {
    title: `${subject}${transferBytes > 0 ? ` (${bytes(transferBytes)})` : ''} takes ${ms(phases.download)} to download${isCrowded ? ', crowded out by other downloads' : ''}`,
    detail: rivalsText(voice, cause),
    fix: isCrowded ? 'Load the others later or lazily, and give this one fetchpriority="high".' : shrink,
  };
}

export function moverText(voice: Voice, mover: Mover): CauseText {
  switch (mover.type) {
    case 'image':
      return {
        title: `The image ${voice.url(mover.url)} has no size, and moves the page when it arrives`,
        fix: 'Give it width and height attributes, or an aspect-ratio.',
      };
    case 'font':
      return {
        title: `The font ${voice.url(mover.url)} replaces its fallback and moves the text`,
        fix: 'Preload it, and use font-display: optional or a fallback matched with size-adjust.',
      };
    case 'stylesheet':
      return {
        title: `The stylesheet ${voice.url(mover.url)} arrives after the first paint and moves the page`,
        fix: 'Inline the rules that set sizes and positions, or load it before the first paint.',
      };
    case 'iframe':
      return {
        title: `An iframe${mover.url && ` (${voice.url(mover.url)})`} is added${mover.caller ? ` by ${voice.caller(mover.caller)}` : ''} and moves the page`,
        fix: 'Reserve its space with a placeholder of the same size.',
      };
    case 'animation':
      return {
        title: `The animation${mover.name && ` ${voice.name(mover.name)}`} of ${voice.text(mover.properties.join(', '))} moves the page`,
        fix: 'Animate transform or opacity, which move nothing else.',
      };
    case 'script':
      return {
        title: `${voice.caller(mover.caller)} changes the page after it is shown, and moves it`,
        fix: 'Reserve the space with a min-height, render the content on the server, or show it as an overlay.',
      };
    case 'unknown':
      return {
        title: 'Content moves, and the trace does not show why',
        fix: 'Look at what lies above the moved element, and reserve its space.',
      };
  }
}

function heldPaintText(voice: Voice, { by }: CauseOf<'heldPaint'>, time: string): CauseText {
  if (!by) {
    return {
      title: `The paint comes ${time} after its content is ready`,
      fix: 'Look for a fade-in, or CSS that hides the content until a script shows it. If there is none, the recording machine was slow to present the frame.',
    };
  }
  if ('url' in by) {
    return {
      title: `Text stays invisible for ${time} until the font ${voice.url(by.url)} arrives`,
      fix: 'Use font-display: swap or optional, and preload the font.',
    };
  }
  return {
    title: `Content is held back for ${time} by a ${schedulingText(voice, by)}`,
    fix: 'Show the content at once: remove the timer, or hide only the part that it will change.',
  };
}

/** A finding's title, and what to do about it. */
export function causeText(voice: Voice, finding: Finding): CauseText {
  const { cause } = finding;
  const time = ms(finding.effects[0].time);
  switch (cause.type) {
    case 'work':
      return workText(voice, cause.hotspot);
    case 'shift':
      return moverText(voice, cause.mover);
    case 'heldPaint':
      return heldPaintText(voice, cause, time);
    case 'lateDiscovery': {
      const [reason, fix] = HIDDEN_BY[cause.hiddenBy];
      return {
        title: `The LCP image ${voice.url(cause.request.url)} is requested ${time} late: ${reason}`,
        fix,
      };
    }
    case 'renderBlocking': {
      const [first, ...rest] = cause.requests;
      const isScript = first.resourceType === 'Script';
      return {
        title: `${voice.url(first.url)}${rest.length > 0 ? ` and a chain of ${plural(rest.length, 'request')} behind it block` : ' blocks'} rendering for ${time}`,
        fix: isScript
          ? 'Add defer or async to its <script>, or inline the little that the first paint needs.'
          : `${rest.length > 0 ? 'Bundle the chain into one file, or link each from the HTML. ' : ''}Inline the critical rules and load the rest without blocking.`,
      };
    }
    case 'waterfall': {
      const { requests } = cause;
      return requests.length === 1
        ? {
            title: `Content waits for ${voice.url(requests[0].url)}`,
            fix: 'Render it on the server, or preload this request from the HTML.',
          }
        : {
            title: `${requests.length} requests run one after another, up to ${voice.url(requests[requests.length - 1].url)}`,
            fix: 'Start them together or preload them, or combine them into one response on the server.',
          };
    }
    default:
      return requestText(voice, cause);
  }
}
