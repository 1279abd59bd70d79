import type { Diagnostic } from '../model.js';
import type { Tab } from './frames.js';
import type { Navigation } from './model.js';

export function pageDiagnostics(navigations: readonly Navigation[], tab: Tab): Diagnostic[] {
  const loads = navigations.filter((navigation) => navigation.kind === 'hard');
  const found: Diagnostic[] = [];
  if (loads.length === 0 && tab.commits.length > 0) {
    found.push({
      code: 'no-navigation-start',
      message: 'A page loaded, but the start of its navigation was not recorded, so FCP and LCP are unknown.',
    });
  }
  if (loads.length > 0 && loads.every(({ fcp, lcp }) => fcp === undefined && !lcp)) {
    found.push({
      code: 'no-paint',
      message: 'No contentful paint was recorded, so FCP and LCP are unknown.',
    });
  }
  if (
    loads.some(
      ({ lcp, document }) =>
        lcp?.subparts && document?.network && document.network.serverResponse === undefined,
    )
  ) {
    found.push({
      code: 'no-first-byte',
      message:
        "The document's first byte was not timed: TTFB reads near 0, and the wait is in LCP's next subpart.",
    });
  }
  return found;
}
