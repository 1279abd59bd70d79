import type { NavigationFacts, Session } from '@tracebrief/assistant';
import { type Disagreement, hasFlaggedShift } from './differences.js';
import type { Oracle, OracleSet } from './files.js';

/** DevTools keeps fractions of a microsecond that we round away. */
const MS_TOLERANCE = 0.0021;
const CLS_TOLERANCE = 1e-9;

function differs(
  name: string,
  ours: number | null,
  theirs: number | null,
  tolerance = MS_TOLERANCE,
): string[] {
  const same = ours === null || theirs === null ? ours === theirs : Math.abs(ours - theirs) <= tolerance;
  return same ? [] : [`${name} is ${ours}, and ${theirs} in DevTools`];
}

const vitalFaults = (ours: NavigationFacts, set: OracleSet, sameShifts: boolean): string[] => [
  ...differs('LCP', ours.lcpMs, set.lcpMs),
  ...Object.entries(ours.lcpSubpartsMs).flatMap(([part, ms]) =>
    differs(part, ms, set.lcpSubpartsMs[part] ?? null),
  ),
  ...differs('INP', ours.inpMs, set.inpMs),
  ...(sameShifts ? differs('CLS', ours.cls, set.cls ?? 0, CLS_TOLERANCE) : []),
];

/** Where the request count and the vitals are not DevTools'. */
export function figureFaults(session: Session, oracle: Oracle): string[] {
  const { trace } = session.analysis;
  const { requests, navigations } = session.facts();
  return [
    ...differs('the number of requests', requests, oracle.requests, 0),
    // DevTools lists no set at all for a short recording in which every insight passes.
    ...differs('the number of navigations', navigations.length, oracle.sets.length || 1, 0),
    ...oracle.sets.flatMap((set, index) =>
      navigations[index]
        ? vitalFaults(navigations[index], set, !hasFlaggedShift(trace, trace.page.navigations[index])).map(
            (fault) => `${set.id}: ${fault}`,
          )
        : [],
    ),
  ];
}

/** Both sides' states wherever either is not `pass`. An insight that DevTools threw on counts as its pass. */
export function contestedStates(session: Session, oracle: Oracle): Disagreement[] {
  const { navigations } = session.facts();
  return session.analysis.trace.page.navigations.slice(0, oracle.sets.length).flatMap((navigation, index) => {
    const set = oracle.sets[index];
    return Object.entries(navigations[index].insights)
      .map(([insight, ours]) => ({
        insight,
        ours,
        theirs: set.insights[insight] ?? 'pass',
        trace: session.analysis.trace,
        navigation,
        set,
        oracle,
      }))
      .filter(({ ours, theirs }) => ours !== 'pass' || theirs !== 'pass');
  });
}
