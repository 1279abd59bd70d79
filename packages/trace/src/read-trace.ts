import { diagnosticsOf } from './diagnostics.js';
import { TraceError } from './errors.js';
import { TypeIndex } from './events/index-by-type.js';
import type { EventStore, EventType } from './events/store.js';
import { createEventTable } from './events/table.js';
import { type Extent, exact, extentOf, settleTimes } from './events/timeline.js';
import { lazy } from './lazy.js';
import { readMetadata } from './metadata.js';
import { createPage } from './page/index.js';
import { FileScanner, type ScannedFile } from './read/file-scanner.js';
import { jsonChunks, type ReadOptions, sizeOf, type TraceInput } from './read/input.js';
import { unknownJson } from './read/other-formats.js';
import { stackFrameProfiles } from './samples/hermes.js';
import { profilesInEvents, type TimedSource, wholeProfile } from './samples/sources.js';
import { readSources } from './sources.js';
import { createThreads } from './threads.js';
import type { Trace } from './trace.js';
import { micros } from './units.js';

/** Reads a Chrome trace, any other Trace Event file or a CPU profile. Rejects with a `TraceError` for anything else. */
export async function readTrace(input: TraceInput, options?: ReadOptions): Promise<Trace> {
  const scanner = new FileScanner(sizeOf(input, options), options?.screenshots);
  for await (const chunk of jsonChunks(input, options)) scanner.push(chunk);
  return assemble(scanner.finish());
}

/** tsc writes `TracingStartedInBrowser` too, as a metadata event. */
const showsPage = ({ name, category, phase }: EventType): boolean =>
  phase !== 'M' &&
  (/^(TracingStartedIn(Browser|Page)|navigationStart|ResourceSendRequest)$/.test(name) ||
    (/^(disabled-by-default-)?devtools\.timeline$/.test(category) && name !== 'CpuProfile'));

function topLevelProfiles({ fields, store, hasEventArray }: ScannedFile): TimedSource[] {
  if (hasEventArray) return stackFrameProfiles(fields, store);
  const profile = wholeProfile(fields.get('profile') ?? fields, store.threadIndex(0, 0));
  return profile ? [profile] : [];
}

/** A page's bounds are DevTools': its synchronous events, from the moment that tracing started. */
function boundsOf(store: EventStore, index: TypeIndex, profiles: readonly Extent[], isPage: boolean): Extent {
  if (isPage) {
    const counts = store.types.map(({ name, phase }) => /^[BEXI]$/.test(phase) && !name.endsWith('::UMA'));
    const { first, last } = extentOf(store, counts, true);
    const started = index
      .named('TracingStartedInBrowser')
      .map((row) => store.start[row])
      .find(Number.isFinite);
    if (first <= last) return { first: started ?? first, last };
  }
  const counts = store.types.map(({ phase }) => phase !== '' && phase !== 'M');
  return profiles.reduce(
    (all, { first, last }) => ({ first: Math.min(all.first, first), last: Math.max(all.last, last) }),
    extentOf(store, counts, false),
  );
}

function assemble(file: ScannedFile): Trace {
  const { store, fields } = file;
  const timedProfiles = topLevelProfiles(file);
  const index = new TypeIndex(store);
  const profiles = [...timedProfiles, ...profilesInEvents(store, index)];
  const isPage = store.types.some(showsPage);
  const { first: origin, last } = boundsOf(store, index, timedProfiles, isPage);
  if (!Number.isFinite(origin)) {
    if (file.cutOff) throw new TraceError('the file is cut off before its first timed event or sample');
    throw unknownJson((key) =>
      key === 'traceEvents'
        ? file.hasEventArray && (store.count === 0 || store.types.some((type) => type.phase))
        : fields.has(key),
    );
  }

  const ends = settleTimes(store, origin);
  const asyncSpans = lazy(() => events.asyncSpans(index.where(({ phase }) => /^[beSF]$/.test(phase))));
  const threads = createThreads({ store, index, profiles, origin, isPage, asyncSpans });
  const events = createEventTable(store, index, ends, (thread) => threads[thread]);
  const metadata = fields.get('metadata');
  const core = {
    bounds: { start: micros(0), end: micros(Math.max(0, exact(last - origin))) },
    origin,
    bytes: file.bytes,
    layout: file.layout,
    events,
    threads: threads.toSorted((a, b) => a.index - b.index),
    metadata: readMetadata(metadata),
    sources: readSources(store, index, metadata),
  };
  const kind = isPage ? 'page' : profiles.length > 0 ? 'profile' : 'generic';
  const trace = { ...core, kind, page: createPage(core, isPage ? () => [] : asyncSpans) } as const;
  const diagnostics = lazy(() =>
    diagnosticsOf(trace, {
      cutOff: file.cutOff,
      hasSamples: profiles.length > 0,
      hasDamagedEvents: () => store.hasDamagedEvents,
    }),
  );
  return {
    ...trace,
    get diagnostics() {
      return diagnostics();
    },
  };
}
