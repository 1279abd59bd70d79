import type { Analysis } from '../analysis.js';
import { isWork } from '../fixes/load/work.js';
import type { WorkCause } from '../fixes/work/index.js';
import { overlapWith, totalOf } from '../ranges.js';
import { findingsOf } from './findings.js';
import type { Step } from './steps.js';

/** The code that holds much of a step. A finding has often worked that out already. */
export function causeOfStep(analysis: Analysis, step: Step & { type: 'thread' }): WorkCause | undefined {
  const within = overlapWith(step.spans);
  const holdsMost = ({ ref, spans }: WorkCause) =>
    ref.thread === step.thread &&
    spans.reduce((time, span) => time + within(span), 0) * 2 > totalOf(step.spans);
  const known = findingsOf(analysis)
    .map(({ cause }) => cause)
    .filter(isWork)
    .find(holdsMost);
  return known ?? step.cause;
}
