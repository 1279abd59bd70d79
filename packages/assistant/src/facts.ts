import { type Analysis, type InsightState, insightsOf, longTasks } from '@tracebrief/analysis';
import { type Diagnostic, type Navigation, sliceKey, toMs } from '@tracebrief/trace';
import type { Redactor } from './redaction/index.js';

/** Times are milliseconds, and `null` where the trace cannot say. */
export interface Facts {
  readonly kind: 'page' | 'profile' | 'generic';
  readonly url: string | null;
  readonly durationMs: number;
  readonly requests: number;
  readonly diagnostics: readonly Diagnostic[];
  /** Empty unless the trace is of a page. A span with no navigation is an entry too. */
  readonly navigations: readonly NavigationFacts[];
}

export interface NavigationFacts {
  readonly kind: 'hard' | 'soft' | 'none';
  readonly url: string | null;
  readonly startMs: number;
  readonly endMs: number;
  readonly lcpMs: number | null;
  readonly lcpSubpartsMs: Record<'ttfb' | 'loadDelay' | 'loadDuration' | 'renderDelay', number | null>;
  readonly fcpMs: number | null;
  readonly cls: number;
  readonly inpMs: number | null;
  readonly longTasks: readonly { key: string; startMs: number; durationMs: number }[];
  readonly insights: Record<string, InsightState>;
}

const msOrNull = (time: number | undefined) => (time === undefined ? null : toMs(time));

function navigationFacts(analysis: Analysis, navigation: Navigation): Omit<NavigationFacts, 'kind' | 'url'> {
  const { lcp, inp, mainThread } = navigation;
  return {
    startMs: toMs(navigation.start),
    endMs: toMs(navigation.end),
    lcpMs: msOrNull(lcp?.value),
    lcpSubpartsMs: {
      ttfb: msOrNull(lcp?.subparts?.ttfb),
      loadDelay: msOrNull(lcp?.subparts?.loadDelay),
      loadDuration: msOrNull(lcp?.subparts?.loadDuration),
      renderDelay: msOrNull(lcp?.subparts?.renderDelay),
    },
    fcpMs: msOrNull(navigation.fcp),
    cls: navigation.cls,
    inpMs: msOrNull(inp && inp.end - inp.start),
    longTasks: (mainThread ? longTasks(mainThread, navigation) : []).map((task) => ({
      key: sliceKey(task),
      startMs: toMs(task.thread.slices.start[task.slice]),
      durationMs: toMs(task.thread.slices.duration[task.slice]),
    })),
    insights: Object.fromEntries(insightsOf(analysis, navigation).map(({ name, state }) => [name, state])),
  };
}

export function factsOf(analysis: Analysis, redactor: Redactor): Facts {
  const { kind, page, bounds } = analysis.trace;
  const urlOrNull = (url: string | undefined) => (url ? redactor.url(url) : null);
  return {
    kind,
    url: urlOrNull(page.url),
    durationMs: toMs(bounds.end),
    requests: page.requests.length,
    diagnostics: analysis.diagnostics.map(({ code, message }) => ({ code, message: redactor.text(message) })),
    navigations: page.navigations.map((navigation) => ({
      kind: navigation.kind,
      url: urlOrNull(navigation.url),
      ...navigationFacts(analysis, navigation),
    })),
  };
}
