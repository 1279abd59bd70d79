import type { Budget, Metric } from '@tracebrief/analysis/compare';
import { InvalidArgumentError, Option } from 'commander';

/** By their names in lower case, without dashes. */
const METRICS = new Map<string, Metric>([
  ['lcp', 'lcp'],
  ['fcp', 'fcp'],
  ['inp', 'inp'],
  ['cls', 'cls'],
  ['tbt', 'blockingTime'],
  ['blocking', 'blockingTime'],
  ['blockingtime', 'blockingTime'],
  ['busytime', 'busyTime'],
  ['bytes', 'bytes'],
]);

const UNITS = {
  time: { '': 1000, ms: 1000, s: 1e6 },
  bytes: { '': 1, b: 1, kb: 1000, mb: 1e6 },
  cls: { '': 1 },
};

function parseBudget(text: string): Budget {
  const [, name, amount, unit] = /^(.+)=(\d*\.?\d+) ?([a-z]{0,2})$/is.exec(text) ?? [];
  const metric = name ? METRICS.get(name.toLowerCase().replaceAll('-', '')) : undefined;
  const units: Record<string, number> = UNITS[metric === 'bytes' || metric === 'cls' ? metric : 'time'];
  const scale = name ? units[unit.toLowerCase()] : undefined;
  if (!scale)
    throw new InvalidArgumentError(
      'Expected NAME=LIMIT, such as lcp=2500, bytes=300kB or timing:checkout=1.5s.',
    );
  return {
    subject: metric ? { type: 'metric', metric } : { type: 'timing', name: name.replace(/^timing:/, '') },
    limit: Number((Number(amount) * scale).toPrecision(12)),
  };
}

export const budgetOption = (): Option =>
  new Option(
    '--budget <name=limit>',
    'exit 1 above this: lcp, fcp, inp, cls, blocking-time, busy-time, bytes or timing:NAME; repeatable',
  ).argParser((text, earlier: readonly Budget[] = []) => [...earlier, parseBudget(text)]);
