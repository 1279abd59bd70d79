import type { Caller, Link } from '@tracebrief/analysis';
import { sliceKey } from '@tracebrief/trace';
import { movementText } from './shift.js';
import { folded, INPUT_PHASES, type Row, stepRow } from './steps.js';
import type { Voice } from './voice.js';
import { workSteps } from './work/index.js';

const MOST_LINKS = 15;

const senderOf = (link: Link | undefined) => (link?.type === 'step' ? link.by : undefined);
const isSameCode = (a: Caller, b: Caller | undefined) =>
  a.code.name === b?.code.name && a.code.file === b.code.file && a.outer?.name === b.outer?.name;

function requestDetail(
  voice: Voice,
  link: Link & { type: 'step' },
  before: Link | undefined,
): string | undefined {
  const { step, by } = link;
  if (step.type !== 'request') return undefined;
  const { resourceType, initiator } = step.request;
  const details = [
    // Of several requests in a row from the same code, only the first says who sent it.
    by && !isSameCode(by, senderOf(before)) && `sent by ${voice.caller(by)}`,
    resourceType === 'Stylesheet' && initiator.fetchType === 'css' && '@import',
    step.rule === 'loadEvent' && 'holds up the load event',
  ];
  return details.filter(Boolean).join(', ') || undefined;
}

function linkRows(voice: Voice, link: Link, before: Link | undefined): Row | readonly Row[] {
  switch (link.type) {
    case 'step':
      return { ...stepRow(voice, link.step), detail: requestDetail(voice, link, before) };
    case 'phase':
      return { text: INPUT_PHASES[link.phase], time: link.time };
    case 'work': {
      const basis = link.basis === 'inferred' ? link.basis : link.cause.basis;
      return workSteps(voice, link.cause).map((step, at, all) =>
        at === all.length - 1 ? { ...step, basis } : step,
      );
    }
    case 'change':
      return {
        text: `${voice.caller(link.by)} changes the page`,
        key: link.by.ref && sliceKey(link.by.ref),
        basis: link.basis,
      };
    case 'movement':
      return { text: movementText(voice, link), key: link.shift.key };
  }
}

export const chainRows = (voice: Voice, chain: readonly Link[]): Row[] =>
  folded(
    chain.flatMap((link, index) => linkRows(voice, link, chain[index - 1])),
    MOST_LINKS,
  );
