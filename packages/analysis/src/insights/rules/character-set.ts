import { mainThreadEvents } from '../evidence/events.js';
import { failIf, type InsightRule, unchecked } from '../model.js';

const META_BY_DISPOSITION = new Map<unknown, CharacterSetData['meta']>([
  ['found-in-first-1024-bytes', 'early'],
  ['found-after-first-1024-bytes', 'late'],
  ['not-found', 'missing'],
]);

/** Each is undefined where the recording does not say. */
export interface CharacterSetData {
  readonly inHeader: boolean | undefined;
  /** `early`: within the first 1,024 bytes. */
  readonly meta: 'early' | 'late' | 'missing' | undefined;
}

export const characterSet: InsightRule<CharacterSetData> = ({ trace }, navigation) => {
  const { kind, document, frameId } = navigation;
  if (kind !== 'hard') return unchecked('pageLoad');
  if (!document) return unchecked('documentRequest');
  const headers = document.responseHeaders;
  const inHeader = headers && /charset\s*=\s*"?[\w.:()-]{2,}/i.test(headers.get('content-type') ?? '');
  const check = mainThreadEvents(trace, navigation, 'MetaCharsetCheck')
    .map((event) => trace.events.args<{ data: { frame: string; disposition: string } }>(event).data)
    .findLast((data) => data?.frame === frameId);
  const meta = META_BY_DISPOSITION.get(check?.disposition);
  const isDeclared = inHeader || meta === 'early';
  return {
    // As in DevTools, it passes only on proof. `lacks` tells a failure that is unproven.
    state: failIf(!isDeclared),
    data: { inHeader, meta },
    evidence: [document],
    lacks: isDeclared ? undefined : !meta ? 'charsetCheck' : headers ? undefined : 'responseHeaders',
  };
};
