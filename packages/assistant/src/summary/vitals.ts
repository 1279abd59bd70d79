import { fieldData, VITAL_LIMITS } from '@tracebrief/analysis';
import type { LargestPaint, Navigation } from '@tracebrief/trace';
import { identifier, ms, msValue, requestLabel, score } from '../text/index.js';
import type { Session } from '../types.js';

export type Vital = keyof typeof VITAL_LIMITS;
export type Rating = 'good' | 'needs improvement' | 'poor';

export function rateVital(vital: Vital, value: number): Rating {
  const { good, fair } = VITAL_LIMITS[vital];
  return value <= good ? 'good' : value <= fair ? 'needs improvement' : 'poor';
}

export const labVitals = ({ lcp, fcp, inp, cls }: Navigation): [Vital, number | undefined][] => [
  ['LCP', lcp?.value],
  ['FCP', fcp],
  ['INP', inp && inp.end - inp.start],
  ['CLS', cls],
];

/** How far a navigation's worst vital is from good, as a multiple of its threshold. */
export const severity = (navigation: Navigation): number =>
  Math.max(...labVitals(navigation).map(([vital, value = 0]) => value / VITAL_LIMITS[vital].good));

const rated = (vital: Vital, value: number | undefined) =>
  value === undefined
    ? ''
    : `${vital} ${vital === 'CLS' ? score(value) : ms(value)} ${rateVital(vital, value)}`;

function subparts(parts: Partial<LargestPaint['subparts']>): string {
  const named = {
    TTFB: parts?.ttfb,
    'load delay': parts?.loadDelay,
    'load duration': parts?.loadDuration,
    'render delay': parts?.renderDelay,
  };
  const known = Object.entries(named).flatMap(([name, time]) =>
    time === undefined ? [] : `${name} ${msValue(time)}`,
  );
  return known.length > 0 ? ` (${known.join(', ')})` : '';
}

function lcpLine(session: Session, lcp: LargestPaint, isShort: boolean): string {
  const element = lcp.request
    ? requestLabel(session, lcp.request)
    : lcp.nodeName && identifier(session, lcp.nodeName);
  const parts = isShort && rateVital('LCP', lcp.value) === 'good' ? '' : subparts(lcp.subparts);
  return `${rated('LCP', lcp.value)}${parts}, ${lcp.type}${element ? ` ${element}` : ''}`;
}

function fieldLine({ analysis }: Session, { url }: Navigation): string {
  const field = fieldData(analysis.trace, url);
  if (!field) return '';
  const vitals = [
    rated('LCP', field.lcp) + (field.lcp === undefined ? '' : subparts(field.lcpSubparts)),
    rated('FCP', field.fcp),
    rated('INP', field.inp),
    rated('CLS', field.cls),
  ].filter(Boolean);
  const scope = field.scope === 'url' ? 'this URL' : 'the whole origin';
  return vitals.length > 0 ? `Real users (CrUX p75, ${scope}): ${vitals.join('; ')}` : '';
}

/** A navigation's rated vitals, and those of real users where the file has them. `isShort` leaves a good LCP whole. */
export function vitalLines(session: Session, navigation: Navigation, isShort: boolean): string[] {
  const { lcp, fcp, inp, cls, kind, shiftClusters } = navigation;
  const worstShift = shiftClusters[0]?.shifts.reduce((a, b) => (b.score > a.score ? b : a));
  const others = [
    rated('FCP', fcp),
    inp && `${rated('INP', inp.end - inp.start)}, ${identifier(session, inp.type)} [${inp.key}]`,
    rated('CLS', cls) + (worstShift ? ` [${worstShift.key}]` : ''),
    !lcp && kind === 'hard' && 'no LCP recorded',
    !inp && 'no interactions',
  ];
  return [
    lcp ? lcpLine(session, lcp, isShort) : '',
    others.filter(Boolean).join('; '),
    fieldLine(session, navigation),
  ];
}
