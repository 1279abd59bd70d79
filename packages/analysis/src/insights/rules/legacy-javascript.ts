import type { NetworkRequest } from '@tracebrief/trace';
// @ts-expect-error The package has no types.
import { detectLegacyJavaScript } from 'legacy-javascript';
import { loadedScripts } from '../evidence/scripts.js';
import { failIf, type InsightRule, unchecked } from '../model.js';

/** Of both the script and the saving, before compression. */
const MIN_BYTES = 5000;

type Detector = (
  text: string,
  map: { sourceURLs(): readonly string[]; mappings(): never[] } | undefined,
) => { matches: { name: string }[]; estimatedByteSavings: number };

export interface LegacyScript {
  readonly request: NetworkRequest;
  /** Polyfills and Babel transforms of features that every current browser has. */
  readonly features: readonly string[];
  /** On the wire. */
  readonly wastedBytes: number;
}

export const legacyJavaScript: InsightRule<{ scripts: readonly LegacyScript[] }> = (
  { trace, code },
  navigation,
) => {
  if (navigation.requests.length === 0) return unchecked('requests');
  const scripts: LegacyScript[] = [];
  let hasText = false;
  for (const { script, request, compression } of loadedScripts(trace, navigation)) {
    const text = request && script.text();
    hasText ||= text !== undefined;
    if (!request || !text || text.length < MIN_BYTES) continue;
    // The map's file names reveal polyfills that minification hides. Their positions are not worth decoding it for.
    const files = code.bundle(script.url)?.files;
    const found = (detectLegacyJavaScript as Detector)(
      text,
      files && { sourceURLs: () => files, mappings: () => [] },
    );
    if (found.estimatedByteSavings < MIN_BYTES) continue;
    const wastedBytes = Math.round(Math.min(found.estimatedByteSavings, text.length) * compression);
    scripts.push({ request, features: found.matches.map(({ name }) => name), wastedBytes });
  }
  if (!hasText && navigation.requests.some(({ resourceType }) => resourceType === 'Script'))
    return unchecked('scriptText');
  scripts.sort((a, b) => b.wastedBytes - a.wastedBytes);
  return {
    state: failIf(scripts.length > 0),
    data: { scripts },
    evidence: scripts.map(({ request }) => request),
    savings: { bytes: scripts.reduce((total, { wastedBytes }) => total + wastedBytes, 0) },
  };
};
