import { analyze, type LocalFiles } from '@tracebrief/analysis';
import { instant, readPage } from '../../../trace/test/build.js';

export interface TestScript {
  url: string;
  code?: string;
  sourceMapUrl?: string;
  sourceMapUrlElided?: boolean;
  /** Embedded in the trace's metadata. */
  map?: object;
}

const RUNDOWN = 'disabled-by-default-devtools.v8-source-rundown';

/** A page's trace that holds these scripts, with ids from 1. */
export function traceWith(scripts: TestScript[], events: object[] = [], metadata: object = {}) {
  const rundown = scripts.flatMap(({ code, map, ...header }, index) => {
    const script = { isolate: '1', scriptId: index + 1 };
    const text = { ...script, length: code?.length, sourceText: code };
    return [
      instant('ScriptCatchup', 0, { ...script, ...header }, { cat: RUNDOWN }),
      ...(code === undefined ? [] : [instant('ScriptCatchup', 0, text, { cat: `${RUNDOWN}-sources` })]),
    ];
  });
  const sourceMaps = scripts.flatMap(({ url, map }) =>
    map ? { url, sourceMapUrl: `${url}.map`, sourceMap: map } : [],
  );
  return readPage([...rundown, ...events], { sourceMaps, ...metadata });
}

export async function codeOf(scripts: TestScript[], files?: LocalFiles) {
  return (await analyze(await traceWith(scripts), { files })).code;
}

export const siteAt = (url: string, line: number, column: number, name = '') => ({
  name,
  url,
  line,
  column,
  scriptId: 1,
});

export const frameAt = (...site: Parameters<typeof siteAt>) => ({
  kind: 'function' as const,
  detail: '',
  ...siteAt(...site),
});
