import { INSIGHT_NAMES } from '@tracebrief/analysis';
import type { Focus, Session } from '@tracebrief/assistant';
import { traceTools } from '@tracebrief/assistant/tools';
import type { Trace } from '@tracebrief/trace';
import { longestTaskKeys } from './trees.js';

type Call = readonly [tool: string, args: object];

/** Enough of each list to meet its variety, and few enough to keep the check quick. */
const PER_LIST = 5;
/** A finding quotes the lines to fix, which may well hold `undefined`. */
const SOURCE_LINE = /^(?: \S+:\d+: |\d+(?::\d+)?\|).*$/gm;
const BROKEN_VALUE = /\bNaN\b|\bInfinity\b|\bundefined(?: ms|,|\])|\[object Object\]/;

function callsFor(trace: Trace): Call[] {
  const { page, threads, sources, bounds } = trace;
  const slices = longestTaskKeys(trace, PER_LIST);
  const others = [page.requests, page.interactions, page.layoutShifts, page.userTimings].flatMap((list) =>
    list.slice(0, PER_LIST).map(({ key }) => key),
  );
  const middle = { startMs: bounds.end / 4000, endMs: bounds.end / 2000 };
  const urls = [sources.scripts, sources.resources, page.requests].flatMap((list) =>
    list.slice(0, 2).map(({ url }) => url),
  );
  return [
    ...INSIGHT_NAMES.map((name): Call => ['getInsightDetails', { name }]),
    ...page.navigations
      .slice(1)
      .flatMap(({ index }) =>
        INSIGHT_NAMES.map((name): Call => ['getInsightDetails', { name, navigation: index }]),
      ),
    ...['getEventByKey', 'getDetailedCallTree', 'getFunctionCode'].flatMap((tool) =>
      [...slices, ...others, 'e0'].map((key): Call => [tool, { key }]),
    ),
    ...[{}, middle].flatMap((window): Call[] => [
      ['getMainThreadTrackSummary', window],
      ['getNetworkTrackSummary', window],
      ['findEvents', { query: 'e', ...window }],
    ]),
    ...threads
      .slice(0, PER_LIST)
      .map(({ index }): Call => ['getMainThreadTrackSummary', { thread: `t${index}` }]),
    ...[...urls, 'index.js'].map((url): Call => ['getResourceContent', { url }]),
  ];
}

function focusesFor(trace: Trace): Focus[] {
  const { navigations, requests } = trace.page;
  return [
    { type: 'trace' },
    ...longestTaskKeys(trace, 1).flatMap((key): Focus[] => [
      { type: 'task', key },
      { type: 'annotation', key },
    ]),
    ...requests.slice(0, 1).map(({ key }): Focus => ({ type: 'request', key })),
    ...navigations.slice(0, 1).map((): Focus => ({ type: 'insight', name: 'LCPBreakdown' })),
  ];
}

/** Runs every focus and every tool. A tool may decline, as for source that the trace lacks, but not throw. */
export async function replyFaults(session: Session): Promise<string[]> {
  const { trace } = session.analysis;
  const faults: string[] = [];
  const attempt = async (what: string, write: () => string | Promise<string>, quotesSource = false) => {
    try {
      const text = await write();
      const broken = quotesSource ? undefined : BROKEN_VALUE.exec(text.replace(SOURCE_LINE, ''))?.[0];
      if (!text || broken) faults.push(`${what} printed ${broken ?? 'nothing'}`);
    } catch (error) {
      faults.push(`${what} threw ${error}`);
    }
  };

  for (const focus of focusesFor(trace))
    await attempt(`brief ${JSON.stringify(focus)}`, () => session.brief(focus));
  const calls = callsFor(trace);
  for (const tool of traceTools) {
    const own = calls.filter(([name]) => name === tool.name);
    if (own.length === 0) faults.push(`${tool.name} has no call in the corpus check`);
    for (const [name, args] of own) {
      // Run directly, because a registry would turn a crash into an error result.
      const write = async () => {
        const result = await tool.run(tool.input.parse(args), session);
        return typeof result === 'string' ? result : result.text;
      };
      await attempt(`${name} ${JSON.stringify(args)}`, write, /Code|Content/.test(name));
    }
  }
  return faults;
}
