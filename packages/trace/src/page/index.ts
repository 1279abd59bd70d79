import { lazy } from '../lazy.js';
import type { AsyncSpan, Diagnostic } from '../model.js';
import { isContentUrl, type TraceCore } from './core.js';
import { readTab, type Tab } from './frames.js';
import { readInteractions } from './interactions.js';
import { readLayoutShifts } from './layout-shifts.js';
import type { Navigation, Page } from './model.js';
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
      return diagnose(navigations(), tab());
    },
  };
}

function diagnose(navigations: readonly Navigation[], tab: Tab): Diagnostic[] {
  const loads = navigations.filter((navigation) => navigation.kind === 'hard');
  if (loads.length === 0 && tab.commits.length > 0) {
    const message =
      'A page loaded, but the start of its navigation was not recorded, so FCP and LCP are unknown.';
    return [{ code: 'no-navigation-start', message }];
  }
  if (loads.length > 0 && loads.every(({ fcp, lcp }) => fcp === undefined && !lcp)) {
    const message =
      'No contentful paint was recorded: the page was blank or hidden, or the recording ended first.';
    return [{ code: 'no-paint', message }];
  }
  return [];
}
