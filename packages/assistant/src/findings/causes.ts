import type { Cause, Finding } from '@tracebrief/analysis';
import { isWork } from '@tracebrief/analysis/internal';
import { awaitedText } from './load/awaited.js';
import { loadText } from './load/index.js';
import { shiftText } from './shift.js';
import type { Voice } from './voice.js';
import { workText } from './work/index.js';
import type { Wording } from './work/wording.js';

const MOST_RELATED = 2;
const HEDGES = { observed: '', inferred: 'Likely: ', projected: 'Projected for a slow phone: ' };

export function causeText(voice: Voice, cause: Cause, time: number): Wording {
  if (isWork(cause)) return workText(voice, cause);
  return cause.kind === 'shift' ? shiftText(voice, cause) : loadText(voice, cause, time);
}

/** Whether the page's engineer can act on a cause. Another site's server is beyond them. */
const isInReach = ({ session }: Voice, cause: Cause) =>
  cause.kind !== 'server' || !session.analysis.code.ownership.isThirdParty(cause.request.url);

/** Whether a cause around a slow response shows that the page's own code held the content back for it. */
const isScripted = ({ cause }: { cause: Cause }) =>
  cause.kind === 'clientRendered' ||
  (cause.kind === 'lateDiscovery' && cause.hiddenBy === 'script') ||
  (cause.kind === 'heldPaint' && cause.by.type === 'script');

function waitText(voice: Voice, { cause, effects: [{ time }], related = [], navigation }: Finding): Wording {
  const own = causeText(voice, cause, time);
  const isAwaited =
    cause.kind === 'server' && cause.request !== navigation?.document && related.some(isScripted);
  return (isAwaited && awaitedText(voice, cause.request, time, own)) || own;
}

/** A finding's title, which says how sure it is, and what to do about it. `isQuoted`: its line is shown elsewhere. */
export function findingText(voice: Voice, finding: Finding, { isQuoted = false } = {}): Wording {
  const { cause, basis, effects, related = [] } = finding;
  const own = isWork(cause) ? workText(voice, cause, { isQuoted }) : waitText(voice, finding);
  const others = related
    .slice(0, MOST_RELATED)
    .map((each) => ({ ...each, ...causeText(voice, each.cause, each.time) }));
  const holdsPaint = isWork(cause) && cause.kind !== 'waiting' && own.fix && effects[0].type === 'lcp';
  const ownFix = holdsPaint
    ? `${own.fix} If the first screen does not need it, defer it until after the paint.`
    : own.fix;
  const otherFix = others.find((other) => other.fix && isInReach(voice, other.cause))?.fix;
  const context = others.length > 0 && `In the same wait: ${others.map(({ title }) => title).join('; ')}`;
  return {
    title: `${cause.kind === 'unexplained' ? '' : HEDGES[basis]}${own.title}`,
    // A cause of work ends with a line of code, which nothing should follow.
    detail:
      (isWork(cause) ? [context, own.detail] : [own.detail, context]).filter(Boolean).join('. ') || undefined,
    fix: [ownFix, otherFix].filter(Boolean).join(' Or else: '),
  };
}
