import { analyze, type LocalFiles } from '@tracebrief/analysis';
import { readTrace } from '@tracebrief/trace';
import type { ServedTrace } from './served-trace.js';

/** By the name and the value of a query: `map=SCRIPT_URL` or `source=URL`. */
export type NamedFiles = ReadonlyMap<string, () => string | undefined>;

/** The local files that this trace leads to. The page can ask for these, and for no others under `--root`. */
export async function namedFiles(file: ServedTrace, files: LocalFiles): Promise<NamedFiles> {
  const named = new Map<string, () => string | undefined>();
  function noted(query: string, read: () => string | undefined) {
    named.set(query, read);
    return read();
  }
  const { size, bytes } = file.read();
  const { code } = await analyze(await readTrace(bytes, { size }), {
    files: {
      sourceMap: (script) => noted(`map=${script.url}`, () => files.sourceMap(script)),
      source: (url) => noted(`source=${url}`, () => files.source(url)),
    },
  });
  for (const text of code.texts()) text.read();
  return named;
}
