// A thread's samples in V8's profile format, with only the functions that those samples ran, under their original names.
import type { FrameId, Thread, TimeRange } from '@tracebrief/trace';
import { firstIndex, GARBAGE_COLLECTOR, IDLE, PROGRAM } from '@tracebrief/trace/internal';
import type { Session } from '../types.js';
import { originalName } from './fields.js';

const ROOT = 1;
/** A stack's node has its number plus this, which leaves 1 for the root. */
const FIRST_NODE = 2;
const SPECIAL_NAMES = {
  [IDLE]: '(idle)',
  [PROGRAM]: '(program)',
  [GARBAGE_COLLECTOR]: '(garbage collector)',
};
/** DevTools spreads a chunk's lists into a call's arguments. */
const CHUNK_SAMPLES = 5000;

interface ProfileNode {
  id: number;
  callFrame: object;
  parent?: number;
}

const builtIn = (functionName: string) => ({
  functionName,
  scriptId: 0,
  url: '',
  lineNumber: -1,
  columnNumber: -1,
});

/** Returns a function that gives the nodes that some stacks need and that it has not given yet, parents first. */
function nodeSource(session: Session, thread: Thread): (stacks: readonly number[]) => ProfileNode[] {
  const { parent, frame } = thread.samples.stacks;
  const given = new Set<number>();
  const callFrames: object[] = [];
  function callFrameOf(id: FrameId): object {
    const place = thread.slices.frames[id];
    const { url, scriptId, line: lineNumber, column: columnNumber } = place;
    callFrames[id] ??= {
      functionName: originalName(session, place),
      scriptId,
      url: session.redactor.url(url),
      lineNumber,
      columnNumber,
    };
    return callFrames[id];
  }
  function nodeOf(stack: number): ProfileNode {
    const special = SPECIAL_NAMES[stack as keyof typeof SPECIAL_NAMES];
    const callFrame = special ? builtIn(special) : callFrameOf(frame[stack]);
    return {
      id: stack + FIRST_NODE,
      callFrame,
      parent: parent[stack] === IDLE ? ROOT : parent[stack] + FIRST_NODE,
    };
  }
  return (stacks) => {
    const root = given.size === 0 ? [{ id: ROOT, callFrame: builtIn('(root)') }] : [];
    const fresh: number[] = [];
    for (let stack of stacks) {
      for (; !given.has(stack); stack = parent[stack]) {
        given.add(stack);
        fresh.push(stack);
      }
    }
    return [...root, ...fresh.sort((a, b) => a - b).map(nodeOf)];
  };
}

function rowsIn(
  { samples: { count, time } }: Thread,
  window: TimeRange | undefined,
  isKept: (row: number) => boolean,
): number[] {
  const rows: number[] = [];
  const first = window ? firstIndex(count, (row) => time[row] >= window.start) : 0;
  const end = window ? firstIndex(count, (row) => time[row] > window.end) : count;
  for (let row = first; row < end; row++) if (isKept(row)) rows.push(row);
  return rows;
}

function sampleLists({ samples }: Thread, rows: readonly number[], since: number, hasPositions: boolean) {
  const { time, stack, line, column } = samples;
  const isPlaced = hasPositions && rows.some((row) => line[row] >= 0);
  return {
    samples: rows.map((row) => stack[row] + FIRST_NODE),
    timeDeltas: rows.map(
      (row, at) => Math.round(time[row]) - Math.round(at > 0 ? time[rows[at - 1]] : since),
    ),
    lines: isPlaced ? rows.map((row) => line[row] + 1) : undefined,
    columns: isPlaced ? rows.map((row) => column[row] + 1) : undefined,
  };
}

/** A thread's `Profile` and `ProfileChunk` events. Positions within functions are of use only with the source. */
export function* profileEvents(
  session: Session,
  thread: Thread,
  window: TimeRange | undefined,
  hasPositions: boolean,
): Generator<object> {
  const { time, stack } = thread.samples;
  const isInsidePause = (row: number) =>
    stack[row] <= PROGRAM && stack[row] === stack[row - 1] && stack[row] === stack[row + 1];
  const rows = rowsIn(thread, window, (row) => !isInsidePause(row));
  if (rows.length === 0) return;
  const { pid, tid, index } = thread;
  const common = {
    cat: 'disabled-by-default-v8.cpu_profiler',
    ph: 'P',
    pid,
    tid,
    id: `0x${(index + 1).toString(16)}`,
  };
  const timeOf = (row: number) => session.analysis.trace.origin + Math.round(time[row]);
  yield { name: 'Profile', ...common, ts: timeOf(rows[0]), args: { data: { startTime: timeOf(rows[0]) } } };

  const nodesFor = nodeSource(session, thread);
  for (let from = 0; from < rows.length; from += CHUNK_SAMPLES) {
    const part = rows.slice(from, from + CHUNK_SAMPLES);
    const { samples, ...lists } = sampleLists(thread, part, time[rows[Math.max(0, from - 1)]], hasPositions);
    const cpuProfile = { nodes: nodesFor(part.map((row) => stack[row])), samples };
    yield {
      name: 'ProfileChunk',
      ...common,
      ts: timeOf(part[part.length - 1]),
      args: { data: { cpuProfile, ...lists } },
    };
  }
}

/** A whole .cpuprofile. */
export function cpuProfile(session: Session, thread: Thread, window: TimeRange | undefined): object {
  const { origin, bounds } = session.analysis.trace;
  const { count, time, stack, stacks, lineTicks } = thread.samples;
  // The last row only marks the profile's end.
  const rows = rowsIn(thread, window, (row) => row < count - 1);
  const nodes = nodeSource(session, thread)(rows.map((row) => stack[row]));
  const children = new Map(nodes.map(({ id }) => [id, [] as number[]]));
  for (const { id, parent } of nodes) if (parent) children.get(parent)?.push(id);

  // Ticks are totals of the whole profile by function, so each function's go on its first node.
  const ticks = new Map(window ? [] : lineTicks);
  function positionTicks(node: number): object[] | undefined {
    const frame = stacks.frame[node - FIRST_NODE];
    const byLine = ticks.get(frame);
    ticks.delete(frame);
    return byLine && Array.from(byLine, ([line, count]) => ({ line: line + 1, ticks: count }));
  }
  const start = window?.start ?? bounds.start;
  return {
    nodes: nodes.map(({ id, callFrame }) => ({
      id,
      callFrame,
      children: children.get(id),
      positionTicks: positionTicks(id),
    })),
    startTime: origin + start,
    endTime: origin + Math.round(window?.end ?? time[count - 1] ?? bounds.end),
    ...sampleLists(thread, rows, start, true),
  };
}
