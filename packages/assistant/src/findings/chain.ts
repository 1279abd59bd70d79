import type { Hotspot, Link, Part, Phase, Scheduling } from '@tracebrief/analysis';
import { sliceKey } from '@tracebrief/trace';
import { ms, plural, sum } from '../text/index.js';
import type { Voice } from './voice.js';

/** One step from a symptom to its cause. */
export interface ChainStep {
  readonly text: string;
  /** In microseconds. Undefined for a step that takes no time of its own. */
  readonly time?: number;
  readonly key?: string;
  /** What the step's time consists of, or who took the step. */
  readonly detail?: string;
}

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

const SCHEDULERS: Record<Scheduling['how'], string> = {
  timeout: 'timer',
  interval: 'setInterval',
  animationFrame: 'requestAnimationFrame',
  idleCallback: 'requestIdleCallback',
  message: 'postMessage',
  postTask: 'scheduler.postTask',
};

/** With no function to name, the kind of work. */
const UNOWNED_WORK: Partial<Record<Hotspot['kind'], string>> = {
  rendering: 'style, layout and paint',
  gc: 'garbage collection',
  parsing: 'parsing and compiling',
  browser: 'browser work',
};

const PASSES = { reflow: 'forced reflow', style: 'style recalculation', layout: 'layout' };

export function schedulingText(voice: Voice, { how, delay, by }: Scheduling): string {
  return `${SCHEDULERS[how]}${delay ? ` of ${ms(delay)}` : ''}${by ? ` from ${voice.caller(by)}` : ''}`;
}

function partText(voice: Voice, part: Part): string {
  if (part.type === 'callee') return `${ms(part.time)} in ${voice.code(part.call.code)}`;
  if (part.type === 'gc') return `${ms(part.time)} in ${plural(part.count, 'garbage collection')}`;
  if (!('elements' in part)) return `${ms(part.time)} in regular expressions`;
  const what = plural(part.count, PASSES[part.type]);
  return `${ms(part.time)} in ${what}${part.elements >= 100 ? ` of up to ${part.elements} elements` : ''}`;
}

/** `isNamed`: the text around the chain already gives the function's place. */
function workSteps(voice: Voice, hotspot: Hotspot, isNamed: boolean): ChainStep[] {
  const { kind, code, hotLine, callers, parts, ref, time } = hotspot;
  const details = [
    ...(hotspot.inlined ? ['inlined into its caller, which the key opens'] : []),
    ...(hotLine && hotLine.line !== code?.line ? [`hottest line ${hotLine.line}`] : []),
    ...parts.slice(0, 3).map((part) => partText(voice, part)),
  ];
  const subject = code && (isNamed && kind !== 'thirdParty' ? voice.name(code.name) : voice.code(code));
  const work = UNOWNED_WORK[kind];
  const isUnowned = work !== undefined && (kind !== 'gc' || !code);
  const text = !isUnowned
    ? subject
    : subject
      ? `${work} ${kind === 'rendering' ? 'after' : 'of'} ${subject}`
      : work;
  return [
    // A caller with less time than this is one of several, or only set the work off.
    ...callers.map((call) => ({
      text: voice.code(call.code),
      time: call.time >= time ? call.time : undefined,
    })),
    { text: text ?? kind, time, key: sliceKey(ref), detail: details.join(', ') || undefined },
  ];
}

function requestStep(voice: Voice, { request, time, by }: Link & { type: 'request' }): ChainStep {
  const isImport = request.initiator.fetchType === 'css' && request.resourceType === 'Stylesheet';
  const detail = by ? `sent by ${voice.caller(by)}` : isImport ? '@import' : undefined;
  return { text: voice.url(request.url), time, key: request.key, detail };
}

function linkSteps(voice: Voice, link: Link, named: Hotspot | undefined): ChainStep | ChainStep[] {
  switch (link.type) {
    case 'phase':
      return { text: PHASE_NAMES[link.phase], time: link.time };
    case 'scheduled':
      return { text: schedulingText(voice, link.scheduling), time: link.time };
    case 'work':
      return workSteps(
        voice,
        link.hotspot,
        link.hotspot.code?.name === named?.code?.name && link.hotspot.code?.file === named?.code?.file,
      );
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
export const chainSteps = (voice: Voice, chain: readonly Link[], named?: Hotspot): ChainStep[] =>
  linksInShort(chain)
    .flatMap((link) => ('type' in link ? linkSteps(voice, link, named) : link))
    .map((step, index, steps) =>
      step.detail?.startsWith('sent by') && step.detail === steps[index - 1]?.detail
        ? { ...step, detail: undefined }
        : step,
    );

export const stepText = ({ text, time, key, detail }: ChainStep): string =>
  `${text}${key ? ` [${key}]` : ''}${time === undefined ? '' : ` ${ms(time)}`}${detail ? ` (${detail})` : ''}`;

/** A chain on one line. */
export const chainText = (voice: Voice, chain: readonly Link[], named?: Hotspot): string =>
  chainSteps(voice, chain, named).map(stepText).join(' > ');
