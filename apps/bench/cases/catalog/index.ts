import type { NodeCase, PageCase } from '../harness/case.js';
import { healthy, regressionPair } from './baselines.js';
import { interactions } from './interactions.js';
import { lcp } from './lcp.js';
import { mainThread } from './main-thread.js';
import { programs } from './programs.js';
import { reactLoading } from './react-loading.js';
import { reactRunning } from './react-running.js';
import { renderBlocking } from './render-blocking.js';
import { requests } from './requests.js';
import { shifts } from './shifts.js';

export const CASES: Record<string, PageCase | NodeCase> = {
  ...interactions,
  ...lcp,
  ...renderBlocking,
  ...shifts,
  ...mainThread,
  ...requests,
  ...healthy,
  ...reactRunning,
  ...reactLoading,
  ...regressionPair,
  ...programs,
};
