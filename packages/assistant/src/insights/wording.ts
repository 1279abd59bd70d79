import type { Insight, InsightData, InsightName } from '@tracebrief/analysis';
import type { Section } from '@tracebrief/serialize';
import type { Session } from '../types.js';

/** The words for one insight. An insight with none is shown as its data. */
export interface Wording<Name extends InsightName> {
  /** A few words for a list of insights that did not pass. */
  headline(data: InsightData<Name>, session: Session): string;
  details(data: InsightData<Name>, session: Session, insight: Insight<Name>): Section[];
  /** What a pass means, for an insight whose details are then empty. */
  readonly passed?: string;
  /** Shown when it fails. */
  readonly fix?: string;
}

export type Wordings = { readonly [Name in InsightName]?: Wording<Name> };

/** Joins the parts that are present. */
export const phrases = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(', ');
