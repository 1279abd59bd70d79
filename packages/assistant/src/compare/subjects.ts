import type { Flaw, Measure, Metric, Subject } from '@tracebrief/analysis/compare';
import { escapeLine } from '@tracebrief/serialize';
import { toMs } from '@tracebrief/trace';
import { bytes, ms, plural, score } from '../text/index.js';

/** Marks text that came from a trace, for a medium in which it could otherwise be markup. It gets one line. */
export type Quote = (text: string) => string;

export const asIs: Quote = (text) => text;

const METRIC_NAMES: Record<Metric, string> = {
  lcp: 'LCP',
  fcp: 'FCP',
  inp: 'INP',
  cls: 'CLS',
  blockingTime: 'Blocking time',
  busyTime: 'Main thread time',
  elements: 'Elements styled and laid out',
  bytes: 'Transferred',
};

export const UNITS = {
  time: ms,
  bytes,
  score,
  count: (count: number) => String(Math.round(count)),
  runs: (count: number) => plural(count, 'run'),
};

export function subjectLabel(subject: Subject, quote: Quote): string {
  const traceText = (text: string) => quote(escapeLine(text));
  switch (subject.type) {
    case 'metric':
      return METRIC_NAMES[subject.metric];
    case 'timing':
      return `user timing ${traceText(subject.name)}`;
    case 'function':
      return `${traceText(subject.name)} (${traceText(subject.file + (subject.line > 0 ? `:${subject.line}` : ''))})`;
    case 'activity':
      return traceText(subject.name) + (subject.url && ` (${traceText(subject.url)})`);
    case 'request':
      return `request ${traceText(subject.url)}`;
    case 'failedRequest':
      return `request ${traceText(subject.url)} fails${subject.status ? ` with ${subject.status}` : ''}`;
    case 'lostPaint':
      return subject.metric === 'fcp' ? 'the page never paints' : 'the page has no largest paint';
  }
}

const FLAWS = {
  duplicate: 'it is a copy of another run',
  unfinished: 'the recording is cut off',
  'other-page': 'it ended on another page',
};

export const flawText = (flaw: Flaw, quote: Quote): string =>
  flaw.type === 'fault' ? subjectLabel(flaw.subject, quote) : FLAWS[flaw.type];

export const subjectJson = (subject: Subject) => ({
  ...subject,
  ...('metric' in subject && { name: METRIC_NAMES[subject.metric] }),
});

export const unitJson = (unit: Measure['unit']) => (unit === 'time' ? 'ms' : unit);

export const amountJson = (unit: Measure['unit'], amount: number): number =>
  unit === 'time' ? toMs(amount) : Number(amount.toFixed(4));
