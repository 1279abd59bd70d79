import type { Navigation, Trace } from '@tracebrief/trace';
import type { Oracle, OracleSet } from './files.js';

export interface Disagreement {
  readonly insight: string;
  readonly ours: string;
  readonly theirs: string;
  readonly trace: Trace;
  readonly navigation: Navigation;
  readonly set: OracleSet;
  readonly oracle: Oracle;
}

/** Whether we count a shift that Chrome marked as following input, which DevTools never does. */
export const hasFlaggedShift = ({ events }: Trace, { shiftClusters }: Navigation): boolean =>
  shiftClusters
    .flatMap(({ shifts }) => shifts)
    .some(({ event }) => events.args<{ data: { had_recent_input: boolean } }>(event).data?.had_recent_input);

/** How to recognise each difference from DevTools, by the title that docs/insights.md explains it under. */
const EXPLAINED: Readonly<Record<string, (found: Disagreement) => boolean>> = {
  'Navigations with no id': ({ navigation, set }) => navigation.kind === 'hard' && set.id === 'NO_NAVIGATION',
  'Compression with no headers': ({ insight, ours, navigation: { document } }) =>
    insight === 'DocumentLatency' && ours === 'pass' && document !== undefined && !document.responseHeaders,
  'A fragment in the URL': ({ insight, ours, navigation }) =>
    insight === 'LCPDiscovery' && ours === 'pass' && navigation.url.includes('#'),
  'Third parties after a blank start': ({ insight, theirs, oracle }) =>
    insight === 'ThirdParties' && theirs === 'pass' && oracle.url === 'about:blank',
  'The first party after a redirect': ({ insight, ours, navigation }) =>
    insight === 'ThirdParties' && ours === 'pass' && Boolean(navigation.document?.redirects.length),
  'Third-party iframes': ({ insight, theirs, navigation: { requests, frameId } }) =>
    insight === 'ThirdParties' &&
    theirs === 'pass' &&
    requests.some((request) => request.frameId !== frameId),
  'Shifts under emulation': ({ insight, navigation, trace }) =>
    insight === 'CLSCulprits' && hasFlaggedShift(trace, navigation),
  'A CLS of exactly 0.1': ({ insight, navigation }) => insight === 'CLSCulprits' && navigation.cls === 0.1,
  'Source maps': ({ insight, theirs }) => insight === 'DuplicatedJavaScript' && theirs === 'pass',
};

export const explanationOf = (found: Disagreement): string | undefined =>
  Object.keys(EXPLAINED).find((title) => EXPLAINED[title](found));
