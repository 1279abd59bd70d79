import { type Navigation, sliceKey } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import type { CodeLocation } from '../code/model.js';
import { isWork } from '../fixes/load/work.js';
import { SYMPTOMS } from '../symptoms/index.js';
import { senderOf } from './chains.js';
import type { Cause, Effect, Finding, Link, Suspect } from './model.js';

const MOST_FINDINGS = 12;
const MOST_KEYS = 20;
/** Symptoms that are the tasks behind another, which a user would name instead. */
const UNDERLYING = new Set<Effect['type']>(['longTasks', 'smallTasks', 'droppedFrames', 'projected']);

function keyOf(link: Link): string | undefined {
  if (link.type === 'work') return sliceKey(link.cause.ref);
  if (link.type === 'change') return link.by.ref && sliceKey(link.by.ref);
  if (link.type === 'movement') return link.shift.key;
  return link.type === 'step' && link.step.type === 'request' ? link.step.request.key : undefined;
}

/** What a cause puts the blame on: a shift's mover, what held a paint, or else the cause itself. */
export const blamedBy = (cause: Cause) =>
  cause.kind === 'shift' ? cause.mover : cause.kind === 'heldPaint' ? cause.by : cause;

/** The request or the code that a cause names. */
export function subjectOf(cause: Cause) {
  const named = blamedBy(cause);
  return {
    request:
      'request' in named
        ? named.request
        : 'requests' in named
          ? named.requests.at(cause.kind === 'renderBlocking' ? 0 : -1)
          : undefined,
    caller:
      'scheduling' in named
        ? named.scheduling.by
        : 'caller' in named
          ? named.caller
          : 'rivalsBy' in named
            ? named.rivalsBy
            : undefined,
  };
}

function keysOf(cause: Cause, chain: readonly Link[], effects: readonly Effect[]): string[] {
  const { request, caller } = subjectOf(cause);
  const own = isWork(cause) ? sliceKey(cause.ref) : (request?.key ?? (caller?.ref && sliceKey(caller.ref)));
  const ofEffects = effects.map((effect) =>
    effect.type === 'interaction'
      ? effect.interaction.key
      : effect.type === 'request'
        ? effect.request.key
        : undefined,
  );
  const keys = [own, ...chain.map(keyOf).reverse().slice(0, MOST_KEYS), ...ofEffects];
  return [...new Set(keys.filter((key) => key !== undefined))];
}

function codeBehind(analysis: Analysis, cause: Cause): CodeLocation | undefined {
  if (isWork(cause)) return cause.location;
  const { request, caller } = subjectOf(cause);
  return (caller ?? (request && senderOf(analysis, request)))?.code;
}

/** The line to look at, where there is code behind a cause. */
export const locationOf = (analysis: Analysis, { cause, related = [] }: Finding): CodeLocation | undefined =>
  [cause, ...related.map((each) => each.cause)].map((each) => codeBehind(analysis, each)).find(Boolean);

const worstFirst = ({ effect: a }: Suspect, { effect: b }: Suspect) =>
  Number(b.isProblem) - Number(a.isProblem) || b.cost - a.cost;

/** A symptom that a user would name tells the story better than the tasks behind it. */
function leadOf(group: readonly Suspect[]): Suspect {
  const measured = group.filter(({ basis }) => basis !== 'projected');
  const fullest = measured.reduce(
    (most, each) => (each.effect.time > most.effect.time ? each : most),
    measured[0],
  );
  if (!fullest || (group[0].effect.isProblem && !measured.some(({ effect }) => effect.isProblem)))
    return group[0];
  const tells = ({ effect }: Suspect) =>
    !UNDERLYING.has(effect.type) &&
    (effect.isProblem ||
      (effect.time >= fullest.effect.time / 2 && !(effect.type === 'request' && group[0].effect.isProblem)));
  return group.find(tells) ?? fullest;
}

function navigationOf({ trace }: Analysis, { effect, window }: Suspect): Navigation | undefined {
  return 'navigation' in effect
    ? effect.navigation
    : trace.page.navigations.findLast(({ start }) => start <= Math.max(0, window.start));
}

function findAll(analysis: Analysis): Finding[] {
  const byCause = new Map<string, Suspect[]>();
  for (const suspect of SYMPTOMS.flatMap((find) => find(analysis)).sort(worstFirst)) {
    const group = cached(byCause, suspect.cause.id, () => []);
    if (!group.some(({ effect }) => effect.type === suspect.effect.type)) group.push(suspect);
  }
  return [...byCause.values()].slice(0, MOST_FINDINGS).map((group) => {
    const lead = leadOf(group);
    const { effect, ...told } = lead;
    const effects = [effect, ...group.filter((each) => each !== lead).map((each) => each.effect)];
    return {
      ...told,
      severity: group[0].effect.isProblem ? 'problem' : 'note',
      effects,
      navigation: navigationOf(analysis, lead),
      keys: keysOf(lead.cause, lead.chain, effects),
    };
  });
}

/** The causes of whatever is slow in a trace, a finding each: problems first, then by what their fixes would save. */
export const findingsOf = (analysis: Analysis): readonly Finding[] => analysis.memo(findAll);
