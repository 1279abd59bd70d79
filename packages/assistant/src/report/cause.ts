import type { FindingReport } from '../findings/index.js';

/** The event that a finding ends at: the call, the request or the shift to look at first. */
export const causeKey = ({ chain, keys }: FindingReport): string | undefined =>
  chain.findLast(({ key }) => key)?.key ?? keys[0];
