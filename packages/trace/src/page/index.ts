import { lazy } from '../lazy.js';
import type { AsyncSpan } from '../model.js';
import { isContentUrl, type TraceCore } from './core.js';
import { pageDiagnostics } from './diagnostics.js';
import { readTab } from './frames.js';
import { readInteractions } from './interactions.js';
import { readLayoutShifts } from './layout-shifts.js';
import type { Page } from './model.js';
import { readNavigations } from './navigations.js';
import { readRequests } from './requests.js';
import { readUserTimings } from './user-timings.js';

/** `otherSpans` gives the async spans of a file that is not from a browser, which are listed as user timings. */
export function createPage(trace: TraceCore, otherSpans: () => readonly AsyncSpan[]): Page {
  const tab = lazy(() => readTab(trace));
  const requests = lazy(() => readRequests(trace));
  const interactions = lazy(() => readInteractions(trace, tab()));
  const layoutShifts = lazy(() => readLayoutShifts(trace, tab()));
  const userTimings = lazy(() => readUserTimings(trace, otherSpans()));
  const navigations = lazy(() =>
    readNavigations(trace, tab(), {
      requests: requests(),
      interactions: interactions(),
      layoutShifts: layoutShifts(),
    }),
  );
  return {
    get url() {
      const urls = navigations().map((navigation) => navigation.url);
      return urls.find(isContentUrl) ?? urls.findLast(Boolean);
    },
    get frames() {
      return tab().frames;
    },
    get navigations() {
      return navigations();
    },
    get requests() {
      return requests();
    },
    get interactions() {
      return interactions();
    },
    get layoutShifts() {
      return layoutShifts();
    },
    get userTimings() {
      return userTimings();
    },
    get diagnostics() {
      return pageDiagnostics(navigations(), tab());
    },
  };
}
