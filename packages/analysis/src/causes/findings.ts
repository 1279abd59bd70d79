import { type NetworkRequest, originOf, type SliceRef, sliceKey, sliceRange } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { withoutQuery } from '../code/paths.js';
import { workCausesIn } from '../fixes/work/index.js';
import type { Cause, Effect, Finding, Link, Suspect } from './model.js';
import { workLink } from './paths/links.js';
import { SYMPTOMS } from './symptoms/index.js';
import { moverId } from './symptoms/shifts.js';

const MOST_FINDINGS = 12;
const MOST_KEYS = 20;
const pathOf = ({ url }: NetworkRequest) => withoutQuery(url);

function causeId(cause: Cause): string {
  switch (cause.type) {
    case 'work':
      return `work ${cause.hotspot.id}`;
    case 'shift':
      return `shift ${moverId(cause.mover)}`;
    case 'heldPaint':
      return `heldPaint ${cause.by && ('url' in cause.by ? cause.by.url : cause.by.at?.time)}`;
    case 'renderBlocking':
    case 'waterfall':
      return `${cause.type} ${pathOf(cause.requests[0])}`;
    case 'connection':
      return `connection ${originOf(cause.request.url)}`;
    default:
      return `${cause.type} ${pathOf(cause.request)}`;
  }
}

function requestsOf(cause: Cause): readonly NetworkRequest[] {
  if ('requests' in cause) return cause.requests;
  return 'request' in cause ? [cause.request] : [];
}

/** A wait on the network that another suspect's chain holds is that suspect's time under another heading. */
function isExplainedBy(other: Suspect, { cause, effect }: Suspect): boolean {
  const requests = requestsOf(cause);
  if (effect.type !== 'request' || requests.length === 0) return false;
  const inChain = other.chain.flatMap((link) => (link.type === 'request' ? link.request : []));
  const rivals = 'rivals' in other.cause ? other.cause.rivals : [];
  const known = new Set([...inChain, ...requestsOf(other.cause), ...rivals]);
  const isAnotherPhase = 'rivals' in other.cause && other.cause.request === requests[0];
  return !isAnotherPhase && requests.filter((request) => known.has(request)).length * 2 > requests.length;
}

function keyOf(link: Link): string | undefined {
  if (link.type === 'work') return sliceKey(link.hotspot.ref);
  if (link.type === 'change' || link.type === 'update') return link.by.ref && sliceKey(link.by.ref);
  if (link.type === 'request') return link.request.key;
  return link.type === 'element' ? link.shift.key : undefined;
}

function keysOf(effects: readonly Effect[], chain: readonly Link[]): string[] {
  const ofEffects = effects.flatMap((effect) =>
    effect.type === 'interaction'
      ? effect.interaction.key
      : effect.type === 'request'
        ? effect.request.key
        : [],
  );
  const ofChain = chain.flatMap((link) => keyOf(link) ?? []);
  return [...new Set([...ofChain.reverse().slice(0, MOST_KEYS), ...ofEffects])];
}

const worstFirst = ({ effect: a }: Suspect, { effect: b }: Suspect) =>
  Number(b.isProblem) - Number(a.isProblem) || b.cost - a.cost;

/** A symptom that a user would name tells the story better than the tasks behind it. */
function leadOf(group: readonly Suspect[], fullest: Suspect): Suspect {
  const isNamed = ({ effect }: Suspect) => !/^(longTasks|smallTasks|droppedFrames)$/.test(effect.type);
  return (
    group.find(
      (each) => isNamed(each) && (each.effect.isProblem || each.effect.time >= fullest.effect.time / 2),
    ) ?? fullest
  );
}

function findAll(analysis: Analysis): Finding[] {
  const suspects = SYMPTOMS.flatMap((find) => find(analysis)).sort(worstFirst);
  const byCause = new Map<string, Suspect[]>();
  // A late paint accounts for the requests behind it, however long they went on afterwards.
  const explaining = suspects.filter(({ effect }) => 'total' in effect && effect.type !== 'request');
  const paints = new Set(explaining.map(({ cause }) => causeId(cause)));
  for (const suspect of suspects) {
    const id = causeId(suspect.cause);
    if (!paints.has(id) && !byCause.has(id) && explaining.some((other) => isExplainedBy(other, suspect)))
      continue;
    const group = cached(byCause, id, () => []);
    // That a request was slow adds nothing to the paint that it delayed.
    const isRepeat = suspect.effect.type === 'request' && suspect.cause.type !== 'work' && paints.has(id);
    if (!isRepeat && !group.some(({ effect }) => effect.type === suspect.effect.type)) group.push(suspect);
    explaining.push(suspect);
  }
  return [...byCause.values()].slice(0, MOST_FINDINGS).map((group) => {
    const fullest = group.reduce((most, each) => (each.effect.time > most.effect.time ? each : most));
    const lead = leadOf(group, fullest);
    const { cause } = lead;
    const effects = [lead, ...group.filter((each) => each !== lead)].map(({ effect }) => effect);
    const { chain, window } = lead;
    return {
      severity: group[0].effect.isProblem ? 'problem' : 'note',
      cause,
      effects,
      chain,
      window,
      keys: keysOf(effects, chain),
    };
  });
}

/** The causes of whatever is slow in a trace, a finding each: problems first, then by their cost to the user. */
export const findingsOf = (analysis: Analysis): readonly Finding[] => analysis.memo(findAll);

/** Where most of the time of a task, or of any slice, went, and who scheduled that work. A chain each. */
export function explainTask(analysis: Analysis, ref: SliceRef): Link[][] {
  const { thread, slice } = ref;
  const window = sliceRange(thread.slices, slice);
  const hotspots = workCausesIn(analysis, {
    thread,
    spans: [window],
    leastTime: thread.slices.duration[slice] / 5,
  });
  return hotspots.map((hotspot) => [workLink(hotspot)]);
}
