import { type Describe, type RunSummary, type Subject, summarizeRun } from '@tracebrief/analysis/compare';
import { causeText, findingText } from '../findings/causes.js';
import { stepRow } from '../findings/steps.js';
import { createVoice } from '../findings/voice.js';
import { shortText, shortUrl, withoutKeys } from '../text/index.js';
import type { Session } from '../types.js';

function safeSubject<Each extends Subject>(session: Session, subject: Each): Each {
  return {
    ...subject,
    ...('name' in subject && { name: shortText(session, subject.name) }),
    ...('file' in subject && { file: shortUrl(session, subject.file) }),
    ...('url' in subject && { url: shortUrl(session, subject.url) }),
  };
}

/** In the words of `diagnose`, but for its keys, which hold for one run only. */
function describer(session: Session): Describe {
  const voice = createVoice(session);
  const told = ({ title, fix }: { title: string; fix: string }) => ({
    text: withoutKeys(title),
    fix: withoutKeys(fix) || undefined,
  });
  return (source) => {
    switch (source.type) {
      case 'finding':
        return told(findingText(voice, source.finding));
      case 'work':
        return told(causeText(voice, source.cause, source.cause.time));
      case 'path':
        return { text: withoutKeys(stepRow(voice, source.step).text) };
      case 'package':
        return { text: voice.text(source.name) };
    }
  };
}

/** A run's summary with its names and URLs redacted and shortened, while its session is still there to do it. */
export function summarizeSession(session: Session): RunSummary {
  const run = summarizeRun(session.analysis, { describe: describer(session) });
  const { path, device, 'network-throttling': network } = run.setup;
  const safe = <Each extends { subject: Subject }>(each: Each) => ({
    ...each,
    subject: safeSubject(session, each.subject),
  });
  return {
    ...run,
    setup: {
      ...run.setup,
      path: path
        ?.split(' then ')
        .map((each) => session.redactor.url(each))
        .join(' then '),
      device: shortText(session, device),
      'network-throttling': shortText(session, network),
    },
    faults: run.faults.map(safe),
    measures: run.measures.map(safe),
  };
}
