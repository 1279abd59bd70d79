import { originOf } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { withoutQuery } from '../code/paths.js';

/** webpack, Parcel and Rails: `main.3f2a9c1d.js`. */
const HEX_HASH = /(?<![a-z\d])(?:(?=[a-f]*\d)[a-f\d]{6,}|[a-f]{8,})(?![a-z\d])/gi;
/** esbuild and Rollup: `main-MLGANAAF.js`, `index-BxK3_a-Z.js`. A word has no digit or capital after its start. */
const SHORT_HASH = /(?<=[-.])(?=\d|.{1,7}?[A-Z\d])[\w-]{8}(?=(?:\.\w+){1,2}$)/;
/** A build's or a record's id as a whole folder or name. */
const LONG_ID = /(?<=\/)(?=[\w-]*\d)(?=[\w-]*[A-Z])[\w-]{16,}(?=[/.]|$)/g;
const VERSION = /@\d[\w.-]*/g;

const originsOf = ({ trace }: Analysis) => new Set(trace.page.navigations.map(({ url }) => originOf(url)));

/**
 * A URL without what changes from build to build or run to run: content hashes, versions, the query, the
 * port, and the origin where it is the page's own. A file's path keeps only its last folder.
 */
export function stableUrl(analysis: Analysis, url: string): string {
  if (/^(?:data|blob):/.test(url)) return url.slice(0, 5);
  const origin = originOf(url);
  const path = withoutQuery(url).slice(origin.length).replaceAll('\\', '/');
  const isFile = origin === 'file://' || (origin === '' && /^(?:\w:)?\//.test(path));
  const kept = isFile ? path.split('/').slice(-2).join('/') : path;
  const host = isFile || analysis.memo(originsOf).has(origin) ? '' : origin.replace(/:\d+$/, '');
  return (
    host + kept.replace(SHORT_HASH, '*').replace(HEX_HASH, '*').replace(LONG_ID, '*').replace(VERSION, '')
  );
}

export const requestId = (analysis: Analysis, url: string, unit: 'time' | 'bytes'): string =>
  `request ${unit} ${stableUrl(analysis, url)}`;
