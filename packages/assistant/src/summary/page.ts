import {
  findingsOf,
  INSIGHT_NAMES,
  type Insight,
  type InsightName,
  insightOf,
  insightsOf,
  longTasks,
} from '@tracebrief/analysis';
import { fitLargest, type Section } from '@tracebrief/serialize';
import type { Navigation } from '@tracebrief/trace';
import { hasProblem } from '../findings/index.js';
import { insightHeadline } from '../insights/index.js';
import { bytes, homeUrl, ms, msRange, plain, plural, sum, urlLabel } from '../text/index.js';
import { longTaskLine } from '../tracks/long-tasks.js';
import type { Session } from '../types.js';
import { severity, vitalLines } from './vitals.js';

const URL_LENGTH = 160;
const READY_FROM = { prerender: ' (prerendered)', 'back-forward-cache': ' (from the back/forward cache)' };

export function pageHeader(session: Session): string {
  const { page, bounds, metadata } = session.analysis.trace;
  const { cpuThrottling: cpu, networkThrottling: network } = metadata;
  const url = homeUrl(session);
  const size = sum(page.requests, (request) => request.transferBytes);
  const cpuText = cpu === undefined ? 'unknown' : cpu === 1 ? 'none' : `${cpu}x`;
  const networkText =
    network === undefined ? 'unknown' : plain(session, network.replace(/^No throttling$/, 'none'));
  const throttling = cpuText === networkText ? cpuText : `CPU ${cpuText}, network ${networkText}`;
  return [
    `Page: ${url ? plain(session, session.redactor.url(url), URL_LENGTH) : 'URL unknown'}`,
    `Recorded ${ms(bounds.end)}, ${plural(page.requests.length, 'request')}${size ? ` (${bytes(size)})` : ''}. Throttling: ${throttling}`,
  ].join('\n');
}

/** Their headlines repeat a figure of the vitals or of a finding's chain. */
const BREAKDOWNS = new Set<InsightName>(['LCPBreakdown', 'INPBreakdown']);

/** These never fail, and each reads the whole main thread. */
const ONLY_INFORMATIVE = new Set<InsightName>(['DOMSize', 'ThirdParties']);

function failingLine(
  session: Session,
  insights: readonly Insight[],
  hasHeadline = (_: Insight) => true,
): string {
  const failing = insights
    .filter(({ state }) => state === 'fail')
    .map((insight) => {
      const headline = hasHeadline(insight) && insightHeadline(session, insight);
      return headline ? `${insight.name} (${headline})` : insight.name;
    });
  return failing.length > 0 ? `Failing insights: ${failing.join(', ')}` : 'No insight fails.';
}

/** Beside a problem only failing insights are named, and only those about the same event have a headline. */
function insightLines(session: Session, navigation: Navigation): string[] {
  const { analysis } = session;
  if (hasProblem(session)) {
    const [key] = findingsOf(analysis)[0].keys;
    const names = INSIGHT_NAMES.filter((name) => !ONLY_INFORMATIVE.has(name));
    const insights = names.map((name): Insight => insightOf(analysis, navigation, name));
    return [
      failingLine(session, insights, ({ name, evidence }) => !BREAKDOWNS.has(name) && evidence.includes(key)),
    ];
  }
  const insights = insightsOf(analysis, navigation);
  const informative = insights.filter(({ state }) => state === 'informative').map(({ name }) => name);
  return [
    failingLine(session, insights),
    informative.length > 0 ? `Informative insights: ${informative.join(', ')}` : '',
  ];
}

function heading(session: Session, navigation: Navigation, isOnly: boolean): string {
  const { kind, index, url, readyFrom } = navigation;
  if (isOnly && kind === 'none') return 'No page load was recorded.';
  const note = readyFrom
    ? READY_FROM[readyFrom]
    : { hard: '', soft: ' (soft)', none: ' (already loaded)' }[kind];
  if (isOnly) return `Navigation at ${ms(navigation.start)}${readyFrom ? note : ''}`;
  return `Navigation ${index}${note}, ${msRange(navigation)}${url && `: ${urlLabel(session, url)}`}`;
}

function navigationText(session: Session, navigation: Navigation, isOnly: boolean): string {
  const { mainThread } = navigation;
  return [
    heading(session, navigation, isOnly),
    ...vitalLines(session, navigation, hasProblem(session)),
    mainThread && longTaskLine(longTasks(mainThread, navigation), 1),
    ...insightLines(session, navigation),
  ]
    .filter(Boolean)
    .join('\n');
}

/** The blank moment before a recording's first navigation is not worth a line. */
const isEventful = (navigation: Navigation) =>
  navigation.kind !== 'none' ||
  severity(navigation) > 0 ||
  (navigation.mainThread !== undefined && longTasks(navigation.mainThread, navigation).length > 0);

/** Vitals and insights by navigation, in time order. Where not all fit, those with the worst vitals stay. */
export function navigationsSection(session: Session): Section {
  const all = session.analysis.trace.page.navigations;
  const ranked = all
    .filter((each) => all.length === 1 || isEventful(each))
    .sort((a, b) => severity(b) - severity(a));
  if (ranked.length === 0) return undefined;
  const write = (more: number) => {
    const shown = ranked.slice(0, more + 1).sort((a, b) => a.index - b.index);
    const lines = shown.map((each) => navigationText(session, each, all.length === 1));
    const hidden = ranked.length - shown.length;
    if (hidden > 0) lines.push(`+${hidden} more of navigations 0-${all.length - 1}, with better vitals`);
    return lines.join('\n');
  };
  return (maxTokens) => fitLargest(ranked.length - 1, write, { maxTokens, countTokens: session.countTokens });
}
