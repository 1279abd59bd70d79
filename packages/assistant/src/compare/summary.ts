import { type RunSummary, type Subject, summarizeRun } from '@tracebrief/analysis/compare';
import { shortText, shortUrl } from '../text/index.js';
import type { Session } from '../types.js';

function safeSubject(session: Session, subject: Subject): Subject {
  switch (subject.type) {
    case 'metric':
      return subject;
    case 'function':
      return { ...subject, name: shortText(session, subject.name), file: shortUrl(session, subject.file) };
    case 'activity':
      return { ...subject, name: shortText(session, subject.name), url: shortUrl(session, subject.url) };
    case 'request':
      return { ...subject, url: shortUrl(session, subject.url) };
  }
}

/** A run's summary with its names and URLs redacted and shortened, while its session is still there to do it. */
export function summarizeSession(session: Session): RunSummary {
  const run = summarizeRun(session.analysis);
  return {
    ...run,
    path: run.path && shortUrl(session, run.path),
    networkThrottling: run.networkThrottling && shortText(session, run.networkThrottling),
    measures: run.measures.map((measure) => ({ ...measure, subject: safeSubject(session, measure.subject) })),
  };
}
