import { baseName } from '@tracebrief/analysis/internal';
import { diagnose, type RatedVital, type Session } from '@tracebrief/assistant';
import { projectionText, shortText, shortUrl, verdictOf, withoutKeys } from '@tracebrief/assistant/internal';
import { fromMs, type Navigation, type Page } from '@tracebrief/trace';
import { packRows, type Span } from '../timeline/rows.js';
import { navigationName, pageName, threadNames } from './names.js';
import { spanOf } from './place.js';
import { statusOf } from './request-details.js';
import { timingTracks } from './timings.js';

export type Overview = ReturnType<typeof overviewOf>;
export type RequestRow = Overview['requests'][number];
export type PathStep = Overview['navigations'][number]['path'][number];
export type Vital = Overview['navigations'][number]['vitals'][number];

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

const pathOf = ({ name, rating, path }: RatedVital) =>
  path
    .filter((step) => step.ms > 0)
    .map(({ text, key, basis, startMs, ms }) => ({
      vital: name,
      rating,
      text: withoutKeys(text),
      key,
      isInferred: basis === 'inferred',
      // Rounded, or two steps that touch could seem to overlap.
      start: Math.round(fromMs(startMs)),
      end: Math.round(fromMs(startMs + ms)),
    }));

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
export function overviewOf(session: Session, screenshots: readonly number[]) {
  const { kind, bytes, bounds, threads, page } = session.analysis.trace;
  const diagnosis = diagnose(session);
  const navigations = diagnosis.navigations.map((report, index) => {
    const { url, vitals } = report;
    const navigation = page.navigations[index];
    return {
      ...spanOf(navigation),
      index,
      kind: navigation.kind,
      projection: projectionText(report),
      path: vitals.flatMap(pathOf).sort((a, b) => a.start - b.start),
      name: navigationName(session, navigation),
      page: pageName(session, url),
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
    status: statusOf(request),
    priority: request.priority,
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
    threads: threadNames(session).map((name, index) => ({ index, name, role: threads[index].role })),
    screenshots,
    timingTracks: timingTracks(page),
    requests,
    events,
    eventRows: packRows(events),
  };
}
