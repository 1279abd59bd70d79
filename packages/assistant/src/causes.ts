import type { Keyed } from '@tracebrief/trace';
import { type FindingReport, whySection } from './findings/index.js';
import type { Session } from './types.js';

/** The event that a finding ends at: the call, the request or the shift to look at first. */
export const causeKey = ({ chain, keys }: FindingReport): string | undefined =>
  chain.findLast(({ key }) => key)?.key ?? keys[0];

/** What led to one event, for a view. Empty where nothing is known. */
export const causesText = (session: Session, found: Keyed): string =>
  session.reply(whySection(session, found));
