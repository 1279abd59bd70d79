import type { PageCase } from '../harness/case.js';

export const HEALTHY: PageCase = {
  kind: 'healthy',
  question: 'Is there a performance problem that we should fix before launch?',
  cause: 'There is none: the vitals are good and the main thread is mostly idle.',
  evidence: [],
  fix: 'Nothing to fix.',
  routes: { '/api/*': { delay: 60 } },
  steps: [{ click: '#like' }, { click: '#search' }, { type: 'marsh' }, { scroll: 6 }],
};

export const healthy: Record<string, PageCase> = {
  'case-50': HEALTHY,
  'case-51': { ...HEALTHY, cpu: 4 },
  'case-52': { ...HEALTHY, network: 'fast-4g' },
  'case-53': { ...HEALTHY, skipLoad: true, saved: 'plain' },
};

const SHUFFLE: PageCase = {
  kind: 'regression',
  question: 'Shuffle got slower in the last release. What regressed?',
  cause: 'pickUnheard now searches an array instead of a Set, which adds about 50 ms to the click.',
  evidence: ['pickUnheard', 'shuffle.js'],
  supporting: ['shuffleArchive'],
  fix: 'Go back to the Set.',
  compare: { before: 'pair-1-before', after: 'pair-1-after' },
  feature: 'shuffle.js',
  steps: [{ click: '#shuffle' }],
  wait: 150,
};

export const regressionPair: Record<string, PageCase> = {
  'pair-1-before': { ...SHUFFLE, role: 'before', define: { REGRESSED: 'false' } },
  'pair-1-after': { ...SHUFFLE, role: 'after', define: { REGRESSED: 'true' } },
};
