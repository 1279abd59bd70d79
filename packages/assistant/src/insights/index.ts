import { INSIGHT_NAMES, type Insight, type InsightName, insightOf, type Savings } from '@tracebrief/analysis';
import type { Section } from '@tracebrief/serialize';
import type { Navigation } from '@tracebrief/trace';
import { bytes, LookupError, ms, msRange, quoted, urlLabel } from '../text/index.js';
import type { Session } from '../types.js';
import { GAPS } from './gaps.js';
import { genericDetails } from './generic.js';
import { LOADING } from './loading.js';
import { RENDERING } from './rendering.js';
import { RESOURCES } from './resources.js';
import { phrases, type Wording, type Wordings } from './wording.js';

const WORDINGS: Wordings = { ...LOADING, ...RENDERING, ...RESOURCES };
const SEVERITY = { pass: 0, informative: 1, fail: 2 };

const wordingOf = ({ name }: Insight) => WORDINGS[name] as Wording<InsightName> | undefined;

/** An insight's name, whatever its case and spacing. */
export function findInsightName(session: Session, wanted: string): InsightName {
  const bare = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');
  const name = INSIGHT_NAMES.find((each) => bare(each) === bare(wanted));
  if (name) return name;
  throw new LookupError(
    `No insight is named ${quoted(session, wanted)}. Use one of ${INSIGHT_NAMES.join(', ')}.`,
  );
}

export function findNavigation({ analysis }: Session, index: number): Navigation {
  const { navigations } = analysis.trace.page;
  if (navigations[index]) return navigations[index];
  const choices = navigations.length > 1 ? `Use 0 to ${navigations.length - 1}` : 'Use 0';
  throw new LookupError(
    `There is no navigation ${index}. ${navigations.length > 0 ? choices : 'This file holds none'}.`,
  );
}

/** A few words to follow the name of an insight that did not pass. May be empty. */
export function insightHeadline(session: Session, insight: Insight): string {
  return (insight.data && wordingOf(insight)?.headline(insight.data, session)) ?? '';
}

/** One insight in full. With no index, of the first navigation in which its state is worst. */
export function insightDetails(session: Session, wanted: string, navigationIndex?: number): string {
  const name = findInsightName(session, wanted);
  const { navigations } = session.analysis.trace.page;
  if (navigations.length === 0) {
    throw new LookupError(
      'Insights are about web pages, and this file holds none. Call getMainThreadTrackSummary.',
    );
  }
  const insights = navigations.map((navigation): Insight => insightOf(session.analysis, navigation, name));
  const rank = ({ state, data }: Insight) => SEVERITY[state] * 2 + (data ? 1 : 0);
  const index = navigationIndex ?? insights.indexOf(insights.reduce((a, b) => (rank(b) > rank(a) ? b : a)));
  const navigation = findNavigation(session, index);

  const others = insights.flatMap(({ state }, at) => (at === index || state === 'pass' ? [] : at));
  return session.reply(
    heading(session, insights[index], navigations.length > 1 ? navigation : undefined),
    ...body(session, insights[index]),
    navigationIndex === undefined && others.length > 0
      ? `Also in navigation ${others.slice(0, 8).join(', ')}.`
      : undefined,
  );
}

/** One insight for a view, which has a heading of its own. */
export function insightText(session: Session, insight: Insight): { savings?: string; text: string } {
  return {
    savings: insight.savings && savingsText(insight.savings),
    text: session.reply(...body(session, insight)),
  };
}

function heading(session: Session, insight: Insight, navigation: Navigation | undefined): string {
  const { name, state, window, savings, lacks, data } = insight;
  const where = navigation ? ` in navigation ${navigation.index} (${urlLabel(session, navigation.url)})` : '';
  const verdict = lacks && !data ? 'not checked' : state;
  return `${name}${where}: ${phrases(verdict, state !== 'pass' && msRange(window), savings && savingsText(savings))}`;
}

function savingsText({ fcp, lcp, inp, bytes: size }: Savings): string {
  const paints =
    fcp && fcp === lcp ? [`${ms(fcp)} FCP and LCP`] : [fcp && `${ms(fcp)} FCP`, lcp && `${ms(lcp)} LCP`];
  return `saves up to ${[...paints, inp && `${ms(inp)} INP`, size && bytes(size)].filter(Boolean).join(', ')}`;
}

function body(session: Session, insight: Insight): Section[] {
  const { state, data, lacks } = insight;
  const wording = wordingOf(insight);
  const details = data ? (wording?.details(data, session, insight) ?? genericDetails(data, session)) : [];
  return [
    state === 'pass' && !lacks ? wording?.passed : undefined,
    ...details,
    lacks && `The recording lacks ${GAPS[lacks]}.`,
    state === 'fail' && wording?.fix ? `Fix: ${wording.fix}` : undefined,
  ];
}
