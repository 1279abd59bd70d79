// Figures that are impossible whatever the trace holds.
import { insightsOf } from '@tracebrief/analysis';
import { type Diagnosis, diagnose, type FindingReport, type Session } from '@tracebrief/assistant';
import {
  findByKey,
  lengthOf,
  type Navigation,
  type SliceId,
  type SliceRef,
  type Trace,
  toMs,
} from '@tracebrief/trace';
import { addsUp } from './trees.js';

const INSIGHT_BY_VITAL: Readonly<Record<string, string>> = {
  LCP: 'LCPBreakdown',
  INP: 'INPBreakdown',
  CLS: 'CLSCulprits',
};

const unless = (holds: boolean, fault: string): string[] => (holds ? [] : [fault]);

function requestFaults({ page }: Trace): string[] {
  return page.requests.flatMap((request) =>
    unless(
      addsUp(Object.values(request.phases), lengthOf(request)),
      `the phases of ${request.key} do not add up`,
    ),
  );
}

function navigationFaults({ page }: Trace, navigation: Navigation): string[] {
  const { lcp, fcp, inp, kind, start, mainThread, frameId, shiftClusters } = navigation;
  // An iframe may run anywhere. Any other frame in another process is another window.
  const isOwn = (shift: { frameId: string; thread: { pid: number } }) =>
    shift.frameId === frameId ||
    shift.thread.pid === mainThread?.pid ||
    page.frames.get(shift.frameId)?.parent !== undefined;
  return [
    ...unless((lcp?.value ?? 0) >= 0 && (fcp ?? 0) >= 0, 'a paint comes before the navigation'),
    ...unless(
      !lcp?.subparts || addsUp(Object.values(lcp.subparts), lcp.value),
      "LCP's subparts do not add up",
    ),
    ...unless(kind !== 'hard' || !inp || inp.start >= start, 'its INP is from the page before'),
    ...shiftClusters
      .flatMap(({ shifts }) => shifts)
      .flatMap((shift) => unless(isOwn(shift), `${shift.key} is in another window`)),
  ].map((fault) => `navigation ${navigation.index}: ${fault}`);
}

function ratingFaults({ analysis }: Session, diagnosis: Diagnosis): string[] {
  return diagnosis.navigations.flatMap(({ vitals }, index) => {
    const insights = insightsOf(analysis, analysis.trace.page.navigations[index]);
    return vitals.flatMap(({ name, rating }) => {
      const state = insights.find((insight) => insight.name === INSIGHT_BY_VITAL[name])?.state;
      return unless(
        !state || (state === 'fail') === (rating !== 'good'),
        `${name} is ${rating}, and its insight ${state}`,
      );
    });
  });
}

/** All the time that a slice's function was on the stack. */
function inclusiveMs({ thread: { slices }, slice }: SliceRef): number {
  let total = 0;
  for (let row = 0 as SliceId; row < slices.count; ) {
    const isCall = slices.frame[row] === slices.frame[slice];
    if (isCall) total += slices.duration[row];
    row = isCall ? slices.subtreeEnd[row] : ((row + 1) as SliceId);
  }
  return toMs(total);
}

function findingFaults(trace: Trace, { chain }: FindingReport): string[] {
  return chain.flatMap(({ key, ms, text }) => {
    const found = key ? findByKey(trace, key) : undefined;
    if (found?.type !== 'slice' || ms === null) return [];
    const { slices } = found.thread;
    if (slices.frames[slices.frame[found.slice]].kind !== 'function') return [];
    const most = inclusiveMs(found);
    return unless(ms <= most + 1, `"${text}" is given ${ms} ms, and ran for ${most}`);
  });
}

export function impossibleFigures(session: Session): string[] {
  const { trace } = session.analysis;
  const diagnosis = diagnose(session);
  return [
    ...requestFaults(trace),
    ...trace.page.navigations.flatMap((navigation) => navigationFaults(trace, navigation)),
    ...ratingFaults(session, diagnosis),
    ...diagnosis.findings.flatMap((finding) => findingFaults(trace, finding)),
  ];
}
