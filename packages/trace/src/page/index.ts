import type { Diagnostic } from '../model.js';
import { isContentUrl, type TraceCore } from './core.js';
import { readTab, type Tab } from './frames.js';
import { readInteractions } from './interactions.js';
import { readLayoutShifts } from './layout-shifts.js';
import type { Page } from './model.js';
import { readNavigations } from './navigations.js';
import { readRequests } from './requests.js';
import { readUserTimings } from './user-timings.js';

export function createPage(trace: TraceCore): Page {
  const tab = readTab(trace);
  const built: { -readonly [List in keyof Page]?: Page[List] } = {};
  const page: Page = {
    frames: tab.frames,
    get url() {
      const urls = page.navigations.map((navigation) => navigation.url);
      return urls.find(isContentUrl) ?? urls.findLast(Boolean);
    },
    get navigations() {
      built.navigations ??= readNavigations(trace, tab, {
        requests: page.requests,
        interactions: page.interactions,
        layoutShifts: page.layoutShifts,
      });
      return built.navigations;
    },
    get requests() {
      built.requests ??= readRequests(trace);
      return built.requests;
    },
    get interactions() {
      built.interactions ??= readInteractions(trace, tab);
      return built.interactions;
    },
    get layoutShifts() {
      built.layoutShifts ??= readLayoutShifts(trace, tab);
      return built.layoutShifts;
    },
    get userTimings() {
      built.userTimings ??= readUserTimings(trace);
      return built.userTimings;
    },
    get diagnostics() {
      return diagnose(page, tab);
    },
  };
  return page;
}

function diagnose({ navigations }: Page, tab: Tab): Diagnostic[] {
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
