import type { Gap } from '@tracebrief/analysis';

const NEWER_CHROME = 'a newer Chrome records them';

/** Each completes "The recording lacks ...". */
export const GAPS: Readonly<Record<Gap, string>> = {
  pageLoad: 'a page load in this span; record one with a reload',
  firstPaint: 'a first paint',
  largestPaint: 'an LCP candidate',
  imageRequest: 'a request for the LCP image, which may be inline or loaded earlier',
  documentRequest: "the document's request",
  requests: 'network requests in this span',
  requestTiming: "the document's network timing",
  responseHeaders: `response headers; ${NEWER_CHROME}`,
  resourceTypes: `resource types; ${NEWER_CHROME}`,
  protocols: `protocols; ${NEWER_CHROME}`,
  initiators: `initiators and priority hints; ${NEWER_CHROME}`,
  blockingStatus: `render-blocking flags; ${NEWER_CHROME}`,
  interactions: 'an interaction; click or type while recording',
  layoutEvents: 'style and layout events',
  fontEvents: `font-display values; ${NEWER_CHROME}`,
  imagePaints: 'image paints',
  viewportEvents: "rendered frames that report the page's viewport",
  charsetCheck: `checks of the meta charset; ${NEWER_CHROME}`,
  selectorStats: 'selector stats; turn on "Enable CSS selector stats" in DevTools',
  scriptText: 'script text; save it with resource content, or use tracebrief record',
  sourceMaps: 'source maps; save it with them, or pass --source-maps',
};
