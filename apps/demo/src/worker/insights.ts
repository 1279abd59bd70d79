import { type Insight, insightsOf } from '@tracebrief/analysis';
import type { Session } from '@tracebrief/assistant';
import type { ChatFocus } from '@tracebrief/assistant/chat';
import { insightHeadline, insightText } from '@tracebrief/assistant/internal';
import { findByKey, type Navigation } from '@tracebrief/trace';
import { placeOf, spanOf } from './place.js';

export type InsightRow = ReturnType<typeof insightRows>[number];
export type InsightDetails = ReturnType<typeof insightDetails>;

/** `LCP Discovery` for `LCPDiscovery`. */
const titleOf = ({ name }: Insight): string =>
  name.replace(/(?<=[a-z])(?<!Java)(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ');

const stateOf = ({ lacks, data, state }: Insight) => (lacks && !data ? ('unchecked' as const) : state);

export const insightRows = (session: Session, navigation: Navigation) =>
  insightsOf(session.analysis, navigation).map((insight) => ({
    name: insight.name,
    navigation: navigation.index,
    title: titleOf(insight),
    state: stateOf(insight),
    headline: insight.state === 'pass' ? '' : insightHeadline(session, insight),
    span: spanOf(insight.window),
    keys: insight.evidence,
    slices: insight.evidence
      .map((key) => findByKey(session.analysis.trace, key))
      .flatMap((found) => (found?.type === 'slice' ? placeOf(found) : [])),
  }));

export function insightDetails(session: Session, name: string, navigation: Navigation) {
  const insight = insightsOf(session.analysis, navigation).find((each) => each.name === name) as Insight;
  return {
    type: 'insight' as const,
    focus: { type: 'insight', name, navigation: navigation.index } as ChatFocus,
    key: name,
    title: titleOf(insight),
    state: stateOf(insight),
    navigation: navigation.index,
    ...insightText(session, insight),
  };
}
