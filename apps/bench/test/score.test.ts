import { expect, test } from 'vitest';
import { missesOf, scoreCase } from '../src/diagnosis/score.js';

const TRUTH = {
  metric: 'inp',
  evidence: ['traverse|deep', 'vue'],
  advice: 'shallow',
  innocent: ['rum\\.js'],
  conditions: ['busy-machine'],
  recordedMs: { slow: 1000, fixed: 100 },
};
const FINDING = {
  title: 'Traverse runs for 900 ms',
  severity: 'problem',
  detail: null,
  location: { file: 'node_modules/vue/index.js' },
  effects: [],
  chain: [],
  fix: 'Use shallowRef.',
  saving: { metric: 'INP', ms: 750 },
};
const report = (findings: any[], rest = {}) => ({
  navigations: [],
  findings,
  diagnostics: [{ code: 'busy-machine' }],
  ...rest,
});
const score = (reports: any, truth = {}) =>
  scoreCase({ name: 'watch', truth: { ...TRUTH, ...truth } } as any, { slow: report([FINDING]), ...reports });
const failed = (reports: any, truth = {}) =>
  missesOf(score(reports, truth)).map((miss) => miss.split(':')[0]);
const changed = (change: object) => ({ slow: report([{ ...FINDING, ...change }]) });

test('a right report passes, with its error as a share of the slow metric', () => {
  expect(failed({ fixed: report([{ ...FINDING, severity: 'note' }]) })).toEqual([]);
  expect(score({}).savingError).toBe(0.15);
});

test.each([
  ['evidence', changed({ location: null, fix: 'Use shallowRef from vue.' })],
  ['evidence', { slow: report([{ ...FINDING, title: 'flushJobs' }, FINDING]) }],
  ['advice', changed({ fix: null })],
  ['innocent', { slow: report([FINDING, { ...FINDING, title: 'rum.js runs' }]) }],
  ['conditions', { slow: report([FINDING], { diagnostics: [] }) }],
  ['fixed', { fixed: report([FINDING]) }],
  ['saving', changed({ saving: { metric: 'INP', ms: 690 } })],
  ['saving', changed({ saving: { metric: 'LCP', ms: 900 } })],
  ['saving', changed({ saving: null })],
])('a report can fail by its %s alone', (check, reports) => {
  expect(failed(reports)).toEqual([check]);
});

test('a healthy page may have no problem, and a twin that is still slow may', () => {
  expect(failed({}, { healthy: true })).toEqual(['healthy']);
  expect(failed({ fixed: report([FINDING]) }, { fixedStillSlow: true })).toEqual([]);
});

test('a projection is held to the throttled recording', () => {
  const reports = {
    slow: report([FINDING], { navigations: [{ vitals: [], projectedLcpMs: 3000 }] }),
    throttled: report([], { navigations: [{ vitals: [{ name: 'LCP', value: 4000 }] }] }),
  };
  expect(score(reports).projectionError).toBe(0.25);
  expect(failed(reports)).toEqual(['projection']);
});

test('the evidence of a planted cause is plain text', () => {
  const planted = { metric: undefined, recordedMs: undefined };
  expect(failed({}, { ...planted, evidence: ['vue/index.js'] })).toEqual([]);
  expect(failed({}, { ...planted, evidence: ['vue.index'] })).toEqual(['evidence']);
});
