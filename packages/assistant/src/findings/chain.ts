import type { Link, Phase } from '@tracebrief/analysis';
import { sliceKey } from '@tracebrief/trace';
import { ms, sum } from '../text/index.js';
import type { Voice } from './voice.js';
import { type ChainStep, schedulingText, workSteps } from './work/index.js';

export const PHASE_NAMES: Record<Phase, string> = {
  ttfb: 'TTFB',
  loadDelay: 'load delay',
  loadDuration: 'load duration',
  renderDelay: 'render delay',
  inputDelay: 'input delay',
  processing: 'processing',
  presentation: 'presentation delay',
  lateSend: 'kept from firing by other work',
  redirects: 'redirects',
  queueing: 'queued',
  connecting: 'connecting',
  waiting: 'waiting for the server',
  download: 'download',
  mainThread: 'response waits for the main thread',
};

function requestStep(voice: Voice, { request, time, by }: Link & { type: 'request' }): ChainStep {
  const isImport = request.initiator.fetchType === 'css' && request.resourceType === 'Stylesheet';
  const detail = by ? `sent by ${voice.caller(by)}` : isImport ? '@import' : undefined;
  return { text: voice.url(request.url), time, key: request.key, detail };
}

function linkSteps(voice: Voice, link: Link): ChainStep | ChainStep[] {
  switch (link.type) {
    case 'phase':
      return { text: PHASE_NAMES[link.phase], time: link.time };
    case 'scheduled':
      return { text: schedulingText(voice, link.scheduling), time: link.time };
    case 'work':
      return workSteps(voice, link.hotspot);
    case 'listener':
      return { text: `${voice.name(link.event)} listener` };
    case 'change':
    case 'update':
      return {
        text: `${voice.code(link.by.code)} ${link.type === 'change' ? 'changes the page' : 'starts an update'}`,
        key: link.by.ref && sliceKey(link.by.ref),
      };
    case 'request':
      return requestStep(voice, link);
    case 'element': {
      const text = `${link.name ? voice.name(link.name) : 'content'} moves${link.pixels > 0 ? ` ${link.pixels} px` : ''}`;
      return { text, key: link.shift.key };
    }
  }
}

const ENDS_OF_LONG_CHAIN = 7;

/** A long chain keeps its two ends, and one step with the time of all between them. */
function linksInShort(chain: readonly Link[]): (Link | ChainStep)[] {
  const middle = chain.slice(ENDS_OF_LONG_CHAIN, -ENDS_OF_LONG_CHAIN);
  if (middle.length < 2) return [...chain];
  const time = sum(middle, (link) =>
    link.type === 'work' ? link.hotspot.time : 'time' in link ? (link.time ?? 0) : 0,
  );
  return [
    ...chain.slice(0, ENDS_OF_LONG_CHAIN),
    { text: `${middle.length} more steps`, time },
    ...chain.slice(-ENDS_OF_LONG_CHAIN),
  ];
}

/** Of several requests in a row from the same code, only the first says who sent it. */
export const chainSteps = (voice: Voice, chain: readonly Link[]): ChainStep[] =>
  linksInShort(chain)
    .flatMap((link) => ('type' in link ? linkSteps(voice, link) : link))
    .map((step, index, steps) =>
      step.detail?.startsWith('sent by') && step.detail === steps[index - 1]?.detail
        ? { ...step, detail: undefined }
        : step,
    );

export const stepText = ({ text, time, key, detail }: ChainStep): string =>
  `${text}${key ? ` [${key}]` : ''}${time === undefined ? '' : ` ${ms(time)}`}${detail ? ` (${detail})` : ''}`;

/** A chain on one line. */
export const chainText = (voice: Voice, chain: readonly Link[]): string =>
  chainSteps(voice, chain).map(stepText).join(' > ');
