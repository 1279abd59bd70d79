import type { EventStore } from '../events/store.js';
import { numberOf, type RawFields } from '../json/raw.js';
import type { Untrusted } from '../model.js';
import { asText } from '../page/fields.js';
import type { FrameTable } from '../slices/frames.js';
import { Profile } from './profile.js';
import type { TimedSource } from './sources.js';

interface Sample {
  pid: number | string;
  tid: number | string;
  ts: number | string;
  sf: number | string;
}

interface StackFrame {
  name: string;
  parent: number | string;
  funcLine: string;
  funcColumn: string;
}

/** Hermes names a frame `name(url:line:column)`, by the position of the call and not of the function. */
function frameOf(frames: FrameTable, { name, funcLine, funcColumn }: Untrusted<StackFrame>): number {
  const text = asText(name);
  if (text === '[root]') return frames.idOf({ kind: 'function', name: '(root)' });
  if (text.startsWith('[GC')) return frames.idOf({ kind: 'function', name: '(garbage collector)' });
  const [, bareName = text, url, line, column] = /^([^(]*)\((.*):(\d+):(\d+)\)$/.exec(text) ?? [];
  return frames.idOf({
    kind: 'function',
    name: bareName,
    url,
    line: numberOf(funcLine ?? line, 0) - 1,
    column: numberOf(funcColumn ?? column, 0) - 1,
  });
}

const extent = (samples: readonly { time: number }[]) => ({
  first: samples.reduce((first, { time }) => Math.min(first, time), Infinity),
  last: samples.reduce((last, { time }) => Math.max(last, time), -Infinity),
});

/** The top-level `samples` and `stackFrames` of the Trace Event Format, which Hermes writes. */
export function stackFrameProfiles(fields: RawFields, store: EventStore): TimedSource[] {
  const stackFrames = Object.entries(fields.get('stackFrames')?.parse<Record<string, StackFrame>>() ?? {});
  if (stackFrames.length === 0) return [];
  const nodeIds = new Map<unknown, number>(stackFrames.map(([id], index) => [id, index]));
  const nodeOf = (id: unknown) => nodeIds.get(typeof id === 'number' ? String(id) : id) ?? -1;

  const byThread = new Map<number, { node: number; time: number }[]>();
  for (const item of fields.get('samples')?.items() ?? []) {
    const { pid, tid, ts, sf } = item.parse<Sample>() ?? {};
    const sample = { node: nodeOf(sf), time: numberOf(ts, Number.NaN) };
    if (Number.isNaN(sample.time)) continue;
    const thread = store.threadIndex(numberOf(pid, 0), numberOf(tid, 0));
    if (!byThread.get(thread)?.push(sample)) byThread.set(thread, [sample]);
  }

  return [...byThread].map(([thread, samples]) => ({
    thread,
    ...extent(samples),
    read(frames) {
      const profile = new Profile(frames);
      stackFrames.forEach(([, frame], node) => {
        profile.nodeIds.push(node);
        profile.nodeFrames.push(frameOf(frames, frame ?? {}));
        profile.links.push(node);
        profile.links.push(nodeOf(frame?.parent));
      });
      for (const { node, time } of samples) {
        profile.samples.push(node);
        profile.times.push(time);
      }
      profile.end = extent(samples).last;
      return profile;
    },
  }));
}
