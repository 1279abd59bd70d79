import {
  type Caller,
  type Cause,
  type CodeLocation,
  type Finding,
  locationOf,
  type WorkCause,
} from '@tracebrief/analysis';
import { blamedBy, isWork, subjectOf } from '@tracebrief/analysis/internal';
import type { NetworkRequest } from '@tracebrief/trace';
import type { Session } from '../types.js';

// Where in the page's source a finding is: what the opening context quotes.

const MOST_CALLERS = 2;
const MOST_COMPONENTS = 3;
const MOST_PLACES = 6;

type Places = (CodeLocation | undefined)[];

const ofCaller = (caller: Partial<Pick<Caller, 'code' | 'outer'>> | undefined): Places => [
  caller?.code,
  caller?.outer,
];

function ofWork(cause: WorkCause): Places {
  const { function: own, path, components, triggers } = cause.evidence;
  const callers = path.filter(({ isOwn, code }) => isOwn && code !== own?.code && code.line > 0);
  const above = [
    ...callers.slice(-MOST_CALLERS).reverse(),
    ...(own ? [] : components.slice(0, MOST_COMPONENTS)),
  ];
  // A listener that is not among the callers matters only for the update or the rendering that it starts.
  const starters = triggers.map((trigger) => {
    if (trigger.type === 'scheduled') return trigger.scheduling.by?.code;
    if (own || cause.subject === 'package') return undefined;
    return (trigger.type === 'update' ? trigger.by : trigger.handler)?.code;
  });
  return [cause.location, own?.code, ...above.map(({ code }) => code), ...starters];
}

const ofCause = (cause: Cause): Places => (isWork(cause) ? ofWork(cause) : ofCaller(subjectOf(cause).caller));

/** The one request that a cause is about. Of a chain that blocks rendering, the first, which the page names. */
export function requestOf({ cause, navigation }: Finding): NetworkRequest | undefined {
  if (cause.kind === 'thirdParty') return navigation?.requests.find(({ url }) => url === cause.url);
  if (cause.kind === 'renderBlocking') return cause.requests[0];
  if (isWork(cause)) return undefined;
  const subject = blamedBy(cause);
  return 'request' in subject ? subject.request : undefined;
}

/** The user's code behind a finding: the line to look at, then what leads to it and what waits for it. */
export function placesOf({ analysis }: Session, finding: Finding): CodeLocation[] {
  const { cause, chain, related = [] } = finding;
  const inChain = chain.toReversed().flatMap((link): Places => {
    if (link.type === 'change') return ofCaller(link.by);
    if (link.type !== 'step' || isWork(cause)) return [];
    return ofCaller(link.step.type === 'timer' ? link.step.scheduling.by : link.by);
  });
  const all = [
    locationOf(analysis, finding),
    ...ofCause(cause),
    ...inChain,
    ...related.flatMap((each) => ofCause(each.cause)),
  ];
  const own = all.filter((place): place is CodeLocation => place?.owner === 'own' && place.file !== '');
  return own
    .filter(
      ({ file, line }, at) => own.findIndex((other) => other.file === file && other.line === line) === at,
    )
    .slice(0, MOST_PLACES);
}
