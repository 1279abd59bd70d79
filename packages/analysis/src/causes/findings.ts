import { type NetworkRequest, type SliceRef, sliceKey, sliceRange } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import type { Cause, Effect, Finding, Link, Suspect } from './model.js';
import { scheduledWork, workLink } from './paths/links.js';
import { SYMPTOMS } from './symptoms/index.js';
import { moverId } from './symptoms/shifts.js';
import { hotspotId, hotspotsIn } from './work/hotspots.js';

const MOST_FINDINGS = 12;
const pathOf = ({ url }: NetworkRequest) => url.split(/[?#]/, 1)[0];

function causeId(cause: Cause): string {
  switch (cause.type) {
    case 'work':
      return `work ${hotspotId(cause.hotspot)}`;
    case 'shift':
      return `shift ${moverId(cause.mover)}`;
    case 'heldPaint':
      return `heldPaint ${cause.by && ('url' in cause.by ? cause.by.url : cause.by.at?.time)}`;
    case 'renderBlocking':
    case 'waterfall':
      return `${cause.type} ${pathOf(cause.requests[0])}`;
    case 'connection':
      return `connection ${cause.request.url.split('/', 3)}`;
    default:
      return `${cause.type} ${pathOf(cause.request)}`;
  }
}

function requestsOf(cause: Cause): readonly NetworkRequest[] {
  if ('requests' in cause) return cause.requests;
  return 'request' in cause ? [cause.request] : [];
}

/** A wait on the network that a weightier suspect's chain holds is that suspect's time under another heading. */
function isExplainedBy(weightier: Suspect, { cause, effect }: Suspect): boolean {
  const requests = requestsOf(cause);
  if (effect.type !== 'request' || requests.length === 0) return false;
  const inChain = weightier.chain.flatMap((link) => (link.type === 'request' ? link.request : []));
  const rivals = 'rivals' in weightier.cause ? weightier.cause.rivals : [];
  const known = new Set([...inChain, ...requestsOf(weightier.cause), ...rivals]);
  const isAnotherPhase = 'rivals' in weightier.cause && weightier.cause.request === requests[0];
  return !isAnotherPhase && requests.filter((request) => known.has(request)).length * 2 > requests.length;
}

function keysOf(effects: readonly Effect[], chain: readonly Link[]): string[] {
  const ofEffects = effects.flatMap((effect) =>
    effect.type === 'interaction'
      ? effect.interaction.key
      : effect.type === 'request'
        ? effect.request.key
        : [],
  );
  const ofChain = chain.flatMap((link) =>
    link.type === 'work'
      ? sliceKey(link.hotspot.ref)
      : link.type === 'request'
        ? link.request.key
        : link.type === 'element'
          ? link.shift.key
          : [],
  );
  return [...new Set([...ofChain, ...ofEffects])];
}

const worstFirst = ({ effect: a }: Suspect, { effect: b }: Suspect) =>
  Number(b.isProblem) - Number(a.isProblem) || b.cost - a.cost;

/** A symptom that a user would name tells the story better than the long task behind it. */
const isVital = ({ effect }: Suspect) => !/^(longTasks|smallTasks)$/.test(effect.type);

const timeInAll = (effect: Effect) => effect.time * (effect.type === 'interaction' ? effect.count : 1);

function findAll(analysis: Analysis): Finding[] {
  const suspects = SYMPTOMS.flatMap((find) => find(analysis)).sort(worstFirst);
  const byCause = new Map<string, Suspect[]>();
  const kept: Suspect[] = [];
  for (const suspect of suspects) {
    const id = causeId(suspect.cause);
    if (!byCause.has(id) && kept.some((weightier) => isExplainedBy(weightier, suspect))) continue;
    const group = cached(byCause, id, () => []);
    if (!group.some(({ effect }) => effect.type === suspect.effect.type)) group.push(suspect);
    kept.push(suspect);
  }
  return [...byCause.values()].slice(0, MOST_FINDINGS).map((group) => {
    const [worst] = group;
    const lead =
      group.find((each) => isVital(each) && timeInAll(each.effect) >= worst.effect.time / 2) ?? worst;
    const effects = [lead, ...group.filter((each) => each !== lead)].map(({ effect }) => effect);
    const { cause, chain, window } = lead;
    return {
      severity: worst.effect.isProblem ? 'problem' : 'note',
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
  const hotspots = hotspotsIn(analysis, {
    thread,
    window,
    leastTime: thread.slices.duration[slice] / 5,
  });
  return hotspots.map((hotspot, rank) =>
    rank === 0 ? scheduledWork(analysis, hotspot) : [workLink(hotspot)],
  );
}
