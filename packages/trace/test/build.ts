// Builds small traces for tests. Times are milliseconds from the start of the recording.
import { readTrace, type Thread } from '@tracebrief/trace';

export const ORIGIN = 1_000_000;
export const FRAME = 'F1';
export const PAGE_URL = 'https://app.test/';
export const ts = (ms: number) => ORIGIN + Math.round(ms * 1000);

const MAIN = { pid: 2, tid: 2, cat: 'devtools.timeline' };

export const complete = (name: string, start: number, duration: number, data?: object, rest?: object) => ({
  ...MAIN,
  name,
  ph: 'X',
  ts: ts(start),
  dur: Math.round(duration * 1000),
  args: data ? { data } : {},
  ...rest,
});

export const instant = (name: string, time: number, data?: object, rest?: object) => ({
  ...MAIN,
  name,
  ph: 'I',
  ts: ts(time),
  args: data ? { data } : {},
  ...rest,
});

export const task = (start: number, duration: number, rest?: object) =>
  complete('RunTask', start, duration, undefined, { cat: 'disabled-by-default-devtools.timeline', ...rest });

export const threadName = (name: string, pid = 2, tid = 2) => ({
  name: 'thread_name',
  cat: '__metadata',
  ph: 'M',
  pid,
  tid,
  ts: 0,
  args: { name },
});

/** What opens every recording of a page: a browser process, and a renderer (pid 2) with one frame. */
export const pageStart = (url = PAGE_URL) => [
  { name: 'process_name', cat: '__metadata', ph: 'M', pid: 1, tid: 0, ts: 0, args: { name: 'Browser' } },
  { name: 'process_name', cat: '__metadata', ph: 'M', pid: 2, tid: 0, ts: 0, args: { name: 'Renderer' } },
  threadName('CrBrowserMain', 1, 1),
  threadName('CrRendererMain'),
  instant(
    'TracingStartedInBrowser',
    0,
    { frames: [{ frame: FRAME, url, processId: 2, isOutermostMainFrame: true, isInPrimaryMainFrame: true }] },
    { pid: 1, tid: 1, cat: 'disabled-by-default-devtools.timeline' },
  ),
];

/** A name alone is a function of the page's `app.js`; a name in brackets, such as `(idle)`, has no script. */
export type TestFrame =
  | string
  | { functionName: string; url?: string; scriptId?: number; lineNumber?: number; columnNumber?: number };
/** A time, the stack from the outermost call, and optionally the sample's line and column from 1. */
export type TestSample = [time: number, stack: TestFrame[], line?: number, column?: number];

/** A .cpuprofile. Each sample lasts until the next; an empty stack is idle. */
export function cpuProfile(samples: TestSample[], end = samples.at(-1)![0]) {
  const nodes: any[] = [{ id: 1, callFrame: { functionName: '(root)', scriptId: 0 }, children: [] }];
  const lineByName = new Map<string, number>();
  const callFrameOf = (frame: TestFrame) => {
    if (typeof frame !== 'string') return frame;
    if (frame.startsWith('(')) return { functionName: frame, scriptId: 0 };
    if (!lineByName.has(frame)) lineByName.set(frame, lineByName.size * 10);
    return {
      functionName: frame,
      url: `${PAGE_URL}app.js`,
      scriptId: 1,
      lineNumber: lineByName.get(frame),
      columnNumber: 0,
    };
  };
  const ids = new Map<string, number>();
  const nodeOf = (stack: TestFrame[]) =>
    (stack.length > 0 ? stack : ['(idle)']).reduce<number>((parent, frame) => {
      const key = `${parent} ${JSON.stringify(frame)}`;
      if (!ids.has(key)) {
        ids.set(key, nodes.push({ id: nodes.length + 1, callFrame: callFrameOf(frame), children: [] }));
        nodes[parent - 1].children.push(nodes.length);
      }
      return ids.get(key)!;
    }, 1);
  return {
    nodes,
    startTime: ORIGIN,
    endTime: ts(end),
    samples: samples.map(([, stack]) => nodeOf(stack)),
    timeDeltas: samples.map(([time], index) => ts(time) - ts(samples[index - 1]?.[0] ?? 0)),
  };
}

/** The events that carry a thread's samples in a trace. */
export function sampleEvents(samples: TestSample[], { pid = 2, tid = 2, id = '0x1' } = {}) {
  const { nodes, samples: sampled, timeDeltas } = cpuProfile(samples);
  const common = { cat: 'disabled-by-default-v8.cpu_profiler', ph: 'P', pid, id };
  const data = {
    cpuProfile: { nodes, samples: sampled },
    timeDeltas,
    lines: samples.map((sample) => sample[2] ?? 0),
    columns: samples.map((sample) => sample[3] ?? 0),
  };
  return [
    { ...common, name: 'Profile', tid, ts: ORIGIN, args: { data: { startTime: ORIGIN } } },
    { ...common, name: 'ProfileChunk', tid: 99, ts: ts(samples.at(-1)![0]), args: { data } },
  ];
}

export const bytesOf = (json: unknown) =>
  new TextEncoder().encode(typeof json === 'string' ? json : JSON.stringify(json));
export const read = (json: unknown) => readTrace(bytesOf(json));
export const readPage = (events: object[], metadata?: object) =>
  read({ metadata, traceEvents: [...pageStart(), ...events] });

/** A thread's slices, a line each: indented name, then start and end in milliseconds. */
export function sketch({ slices }: Thread): string[] {
  return Array.from({ length: slices.count }, (_, row: any) => {
    const start = slices.start[row];
    const { name } = slices.frames[slices.frame[row]];
    return `${' '.repeat(slices.depth[row])}${name} ${start / 1000}-${(start + slices.duration[row]) / 1000}`;
  });
}
