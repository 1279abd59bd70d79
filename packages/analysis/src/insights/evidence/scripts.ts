import type { Navigation, NetworkRequest, Script, Trace } from '@tracebrief/trace';

export interface LoadedScript {
  readonly script: Script;
  /** Undefined for one that was loaded before the recording. */
  readonly request: NetworkRequest | undefined;
  /** Bytes on the wire for each byte of its text. */
  readonly compression: number;
}

/** What gzip typically leaves of a script, for one that came from a cache and so shows no ratio of its own. */
const TYPICAL_COMPRESSION = 0.33;

/** The script files of a navigation's process that it requested or, in a span with no page load, already had. */
export function loadedScripts({ sources }: Trace, navigation: Navigation): LoadedScript[] {
  const requests = new Map<string, NetworkRequest>();
  for (const request of navigation.requests) {
    if (request.frameId !== navigation.frameId || request.resourceType === 'Document') continue;
    requests.set(request.redirects[0]?.url ?? request.url, request);
  }
  const byUrl = new Map<string, LoadedScript>();
  for (const script of sources.scripts) {
    const request = requests.get(script.url);
    const wasThere =
      navigation.kind === 'none' && script.url.startsWith('http') && script.url !== navigation.url;
    if (script.pid !== navigation.mainThread?.pid || !(request || wasThere)) continue;
    byUrl.set(script.url, { script, request, compression: request ? compressionOf(request) : 1 });
  }
  return [...byUrl.values()].sort((a, b) => (a.script.url < b.script.url ? -1 : 1));
}

function compressionOf({ transferBytes, decodedBytes, status }: NetworkRequest): number {
  const ratio = decodedBytes > 0 ? transferBytes / decodedBytes : 1;
  return status === 304 || ratio < 0.01 ? TYPICAL_COMPRESSION : Math.min(1, ratio);
}
