import type { Analysis } from '../analysis.js';
import { mainThreads } from '../trees/tasks.js';
import { merged } from './amounts.js';
import { codeCosts } from './code-costs.js';
import { metricsOf, timingsOf } from './metrics.js';
import type { Measure, RunSummary } from './model.js';
import { type Describe, partsOf } from './parts.js';
import { contentOf, faultsOf, setupOf } from './recording.js';
import { requestId, stableUrl } from './stable-url.js';

/** Cheaper ones than these are too small to change a verdict. */
const MOST_FUNCTIONS = 500;

function workOf(analysis: Analysis): Measure[] {
  const { trace } = analysis;
  const threads = mainThreads(trace);
  const workers = trace.threads.filter(
    (thread) =>
      thread.role === 'worker' && !threads.includes(thread) && threads.some(({ pid }) => pid === thread.pid),
  );
  const work = [...threads, ...workers]
    .flatMap((thread) => codeCosts(analysis, thread))
    .map((cost): Measure => {
      const { subject } = cost;
      const place = stableUrl(analysis, subject.type === 'function' ? subject.file : subject.url);
      return { id: `${subject.type} ${place} ${subject.name}`, unit: 'time', ...cost };
    });
  return merged(work).slice(0, MOST_FUNCTIONS);
}

const requestsOf = (analysis: Analysis, unit: 'time' | 'bytes') =>
  analysis.trace.page.requests
    // How long an open stream lasts depends on when the recording stopped.
    .filter(({ finished }) => unit === 'bytes' || finished)
    .map(
      ({ url, start, end, phases, transferBytes }): Measure => ({
        id: requestId(analysis, url, unit),
        subject: { type: 'request', url },
        unit,
        value: unit === 'bytes' ? transferBytes : end - start - phases.mainThread,
      }),
    );

/**
 * Reduces a trace to what `compareRuns` needs, so that it can be let go before the next one is read. With
 * `describe` to put them in words, the summary also has the parts that explain a change.
 */
export function summarizeRun(analysis: Analysis, { describe }: { describe?: Describe } = {}): RunSummary {
  const { events, bounds, metadata } = analysis.trace;
  const measures = [
    ...metricsOf(analysis),
    ...timingsOf(analysis),
    ...workOf(analysis),
    ...merged(requestsOf(analysis, 'bytes')),
    ...merged(requestsOf(analysis, 'time'), Math.max),
  ];
  const checksum = measures.reduce((sum, { value, cpu = 0 }, index) => sum + (value + cpu) * (index + 1), 0);
  // A copy, because a piece of a string keeps the whole of it alive: here, a source file.
  return structuredClone({
    fingerprint: JSON.stringify([metadata.field<string>('startTime'), events.count, bounds.end, checksum]),
    setup: setupOf(analysis),
    content: contentOf(analysis),
    diagnostics: analysis.diagnostics.map(({ code }) => code),
    faults: faultsOf(analysis),
    measures,
    parts: describe ? partsOf(analysis, describe) : [],
  });
}
