import {
  type Frame,
  type FrameId,
  firstIndex,
  type Micros,
  micros,
  NONE,
  type SliceId,
  type SliceTable,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { timeInside } from './clip.js';
import { libraryTest } from './libraries.js';

/** What the nodes of one tree share. */
export interface Scope {
  readonly analysis: Analysis;
  readonly thread: Thread;
  /** Time outside it is not counted. */
  readonly window: TimeRange;
}

interface Group {
  /** `NONE` for a node that only gathers top-level slices. */
  readonly frame: FrameId | typeof NONE;
  readonly calls: SliceId[];
  total: number;
}

interface Expansion {
  readonly children: readonly CallNode[];
  readonly inner: 'library' | 'recursion' | undefined;
}

/** The event around a call from the browser, where samples show the function itself for most of its time. */
const isWrapper = ({ frames, frame, self, duration }: SliceTable, slice: SliceId): boolean =>
  self[slice] < duration[slice] / 2 &&
  frames[frame[slice]].name === 'FunctionCall' &&
  self[slice] < Math.max(1000, duration[slice] / 10) &&
  frames[frame[(slice + 1) as SliceId]].kind === 'function';

/**
 * A row of a top-down tree: all calls of one function or event under the row above. Children are worked
 * out on first use, so a tree costs only the rows that are looked at.
 */
export class CallNode {
  #expansion: Expansion | undefined;

  constructor(
    readonly scope: Scope,
    private readonly group: Group,
    /** Set in a tree that shows every frame: the node's depth below the row that was opened. */
    readonly unfoldedDepth?: number,
  ) {}

  /** Undefined for the root of a window. */
  get frame(): Frame | undefined {
    return this.group.frame === NONE ? undefined : this.scope.thread.slices.frames[this.group.frame];
  }

  /** In time order, and never empty. */
  get calls(): readonly SliceId[] {
    return this.group.calls;
  }

  get total(): Micros {
    return micros(this.group.total);
  }

  /** Includes the time of the `inner` calls. */
  get self(): Micros {
    const self = this.children.reduce((left, child) => left - child.total, this.group.total);
    return micros(Math.max(0, self));
  }

  /** In the order of their first calls. */
  get children(): readonly CallNode[] {
    return this.#expand().children;
  }

  /** The calls below this one that have no rows of their own. */
  get inner(): Expansion['inner'] {
    return this.#expand().inner;
  }

  /** Whether a slice is one of the node's calls or runs inside one. */
  holds(slice: SliceId): boolean {
    const { calls } = this;
    const index = firstIndex(calls.length, (at) => calls[at] > slice) - 1;
    return index >= 0 && slice < this.scope.thread.slices.subtreeEnd[calls[index]];
  }

  #expand(): Expansion {
    this.#expansion ??= this.#groupChildren();
    return this.#expansion;
  }

  #groupChildren(): Expansion {
    const { scope, group, unfoldedDepth } = this;
    const { slices } = scope.thread;
    const { frame: frames, subtreeEnd, duration } = slices;
    const head = unfoldedDepth === undefined ? group.frame : NONE;
    const isLibrary = libraryTest(scope.analysis, scope.thread);
    const inLibrary = head !== NONE && isLibrary(head);
    const inEvent = head !== NONE && this.frame?.kind === 'event';
    const groups = new Map<FrameId, Group>();
    let child: Group | undefined;
    let hasInner = false;

    for (let index = 0; index < group.calls.length; index++) {
      const call = group.calls[index];
      // Only the first and the last call can reach outside the window.
      const isAtEdge = index === 0 || index === group.calls.length - 1;
      const end = subtreeEnd[call];
      let slice = (group.frame === NONE ? call : call + 1) as SliceId;
      while (slice < end) {
        const frame = frames[slice];
        const time = isAtEdge ? timeInside(slices, slice, scope.window) : duration[slice];
        const isInner = frame === head || (inLibrary && isLibrary(frame));
        if (time > 0 && (isInner || (inEvent && isWrapper(slices, slice)))) {
          hasInner ||= isInner;
          slice++;
          continue;
        }
        if (time > 0) {
          if (child?.frame !== frame) child = groups.get(frame);
          if (!child) {
            child = { frame, calls: [], total: 0 };
            groups.set(frame, child);
          }
          child.calls.push(slice);
          child.total += time;
        }
        slice = subtreeEnd[slice];
      }
    }
    const depth = unfoldedDepth === undefined ? undefined : unfoldedDepth + 1;
    return {
      children: Array.from(groups.values(), (each) => new CallNode(scope, each, depth)),
      inner: hasInner ? (inLibrary ? 'library' : 'recursion') : undefined,
    };
  }
}

function groupOf({ thread, window }: Scope, frame: Group['frame'], calls: SliceId[]): Group {
  let total = 0;
  for (const call of calls) total += Math.max(0, timeInside(thread.slices, call, window));
  return { frame, calls, total };
}

/** A node for some calls of one frame. */
export const nodeOfCalls = (scope: Scope, calls: SliceId[], unfoldedDepth?: number): CallNode =>
  new CallNode(scope, groupOf(scope, scope.thread.slices.frame[calls[0]], calls), unfoldedDepth);

/** A node with no frame whose children are these top-level slices. */
export const nodeOfRoots = (scope: Scope, roots: SliceId[]): CallNode =>
  new CallNode(scope, groupOf(scope, NONE, roots));
