import type { FindingBasis, Saving } from '@tracebrief/analysis';
import { ms } from '../text/index.js';

const METRICS = {
  LCP: 'LCP',
  FCP: 'FCP',
  INP: 'INP',
  TBT: 'blocking time',
  CPU: 'busy time',
  interaction: 'this interaction',
  wait: 'time to content',
  request: 'the response',
};

/** An estimate has two digits worth giving. */
function roughly(micros: number): string {
  const rounded = Number(Math.round(micros / 1000).toPrecision(2));
  return rounded >= 1000 ? `${rounded / 1000} s` : ms(rounded * 1000);
}

/** `LCP 3.8 s, about 1.6 s after this`. */
export function savingText({ metric, time, total }: Saving, basis: FindingBasis): string {
  const after =
    roughly(total - time) === roughly(total)
      ? 'much the same after this alone'
      : `about ${roughly(total - time)} after this`;
  return `${basis === 'projected' ? 'projected ' : ''}${METRICS[metric]} ${roughly(total)}, ${after}`;
}
