import type { LocalFiles } from '@tracebrief/analysis';

/** The trace that `tracebrief view` serves beside the page. */
export interface Served {
  readonly name: string;
  /** The page's address. */
  readonly base: string;
  /** Whether `--source-maps` or `--root` was given. */
  readonly hasCode: boolean;
}

export async function fetchTrace({ base }: Served) {
  const response = await fetch(new URL('trace', base)).catch(() => {
    throw new Error('tracebrief view is no longer running');
  });
  if (!response.ok || !response.body) throw new Error(await response.text());
  return { input: response.body, size: Number(response.headers.get('content-length')) };
}

export function servedFiles({ base }: Served): LocalFiles {
  // The analysis looks files up synchronously, which a worker may do without freezing the page.
  function read(query: Record<string, string>): string | undefined {
    const request = new XMLHttpRequest();
    request.open('GET', new URL(`code?${new URLSearchParams(query)}`, base), false);
    try {
      request.send();
    } catch {
      // The command was stopped. The open trace still works, as it would with no such file.
      return undefined;
    }
    return request.status === 200 ? request.responseText : undefined;
  }
  return { sourceMap: ({ url }) => read({ map: url }), source: (url) => read({ source: url }) };
}
