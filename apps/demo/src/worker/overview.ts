import { baseName, insightsOf } from '@tracebrief/analysis';
import {
  diagnose,
  insightHeadline,
  type RatedVital,
  type Session,
  shortText,
  shortUrl,
  verdictOf,
} from '@tracebrief/assistant';
import { fromMs, type Navigation, type Page } from '@tracebrief/trace';
import { packRows, type Span } from '../timeline/rows.js';

export type Overview = ReturnType<typeof overviewOf>;
export type InsightRow = ReturnType<typeof insightRows>[number];
export type Marker = Overview['markers'][number];

/** The share of the recording that a request keeps free for its name, where there are few. */
const NAME_ROOM = 0.2;

/** When a vital happened, and the event behind it. */
function evidenceOf({ name, value }: RatedVital, navigation: Navigation): { span: Span; key?: string } {
  const { start, lcp, inp, shiftClusters } = navigation;
  if (name === 'INP' && inp) return { span: spanOf(inp), key: inp.key };
  if (name !== 'CLS') {
    return {
      span: { start, end: start + fromMs(value) },
      key: name === 'LCP' ? lcp?.request?.key : undefined,
    };
  }
  const [cluster] = shiftClusters;
  return { span: spanOf(cluster ?? navigation), key: cluster?.shifts[0].key };
}

export const spanOf = ({ start, end }: Span): Span => ({ start, end });

function pageEvents(session: Session, { interactions, layoutShifts }: Page) {
  return [
    ...interactions.map((interaction) => ({
      ...spanOf(interaction),
      key: interaction.key,
      name: shortText(session, interaction.type),
      score: undefined,
    })),
    ...layoutShifts.map(({ key, time, score }) => ({
      start: time,
      end: time,
      key,
      name: 'Layout shift',
      score,
    })),
  ].sort((a, b) => a.start - b.start);
}

/** All that the page shows before anything is selected. */
export function overviewOf(session: Session) {
  const { kind, bytes, bounds, threads, page } = session.analysis.trace;
  const diagnosis = diagnose(session);
  const navigations = diagnosis.navigations.map(({ url, vitals }, index) => {
    const navigation = page.navigations[index];
    return {
      ...spanOf(navigation),
      index,
      name: shortUrl(session, url),
      thread: navigation.mainThread?.index,
      vitals: vitals.map((vital) => ({ ...vital, ...evidenceOf(vital, navigation) })),
    };
  });
  const requests = page.requests.map((request) => ({
    ...spanOf(request),
    key: request.key,
    name: shortUrl(session, request.url),
    file: baseName(shortUrl(session, request.url)) || '/',
    type: request.resourceType,
    bytes: request.transferBytes,
    renderBlocking: request.renderBlocking,
    firstByte: request.end - request.phases.download - request.phases.mainThread,
  }));
  const events = pageEvents(session, page);

  return {
    kind,
    bytes,
    url: diagnosis.url,
    bounds: { start: 0, end: Math.max(bounds.end, fromMs(1)) },
    verdict: verdictOf(diagnosis),
    findings: diagnosis.findings,
    diagnostics: diagnosis.diagnostics,
    navigations,
    markers: navigations
      .flatMap(({ vitals }) => vitals.filter(({ name }) => name === 'FCP' || name === 'LCP'))
      .map(({ name, text, rating, span }) => ({ name, text, rating, time: span.end }))
      .sort((a, b) => a.time - b.time),
    threads: threads.map(({ index, name, processName, role, pid, tid }) => ({
      index,
      name: [
        name || (role === 'main' ? 'Main thread' : `Thread ${tid}`),
        processName && `${processName} ${pid}`,
      ]
        .filter(Boolean)
        .map((part) => shortText(session, part))
        .join(' · '),
      role,
    })),
    requests,
    requestRows: packRows(requests, bounds.end * Math.min(NAME_ROOM, 3 / requests.length)),
    events,
    eventRows: packRows(events),
  };
}

/** `LCP Discovery` for `LCPDiscovery`. */
export const insightTitle = (name: string): string =>
  name.replace(/(?<=[a-z])(?<!Java)(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ');

export const insightRows = (session: Session, navigation: Navigation) =>
  insightsOf(session.analysis, navigation).map((insight) => ({
    name: insight.name,
    title: insightTitle(insight.name),
    state: insight.lacks && !insight.data ? ('unchecked' as const) : insight.state,
    headline: insight.state === 'pass' ? '' : insightHeadline(session, insight),
    span: spanOf(insight.window),
    keys: insight.evidence,
  }));
