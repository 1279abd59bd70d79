import { findingMarkdown, type Session } from '@tracebrief/assistant';
import type { ExportOptions } from '@tracebrief/assistant/export';
import { ms } from '@tracebrief/assistant/internal';
import { diagnosisHtml } from '@tracebrief/assistant/report';
import { frameOf, type SliceRef } from '@tracebrief/trace';
import { lookUp } from './details.js';
import { frameName } from './flame.js';
import { eventLabels, type Label } from './labels.js';

function labelLine(session: Session, { key, text, span }: Label): string {
  const { name, place } = frameName(session, frameOf(lookUp(session, key) as SliceRef));
  const call = `${name}${place && ` (${place})`} [${key}]`;
  return `${session.redactor.text(text)}\n  ${call}, ${ms(span.end - span.start)} at ${ms(span.start)}\n`;
}

/** What leaves the page. It is written from the redacted session alone. */
export const createDownloads = (currentSession: () => Session) => ({
  findingText: (index: number) => findingMarkdown(currentSession(), index),

  report: () => new Blob([diagnosisHtml(currentSession())], { type: 'text/html' }),

  async export(options: Omit<ExportOptions, 'labels'>, labels: readonly Label[]) {
    const { exportTrace } = await import('@tracebrief/assistant/export');
    const session = currentSession();
    const json = new Blob([...exportTrace(session, { ...options, labels: eventLabels(session, labels) })]);
    return new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  },

  labelList: (labels: readonly Label[]) =>
    new Blob([labels.map((label) => labelLine(currentSession(), label)).join('\n')], { type: 'text/plain' }),
});
