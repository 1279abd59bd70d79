import {
  type Frame,
  type FrameId,
  type Micros,
  micros,
  NONE,
  type SliceId,
  type Thread,
  type TimeRange,
} from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { type Group, groupCallees } from './call-groups.js';
import { timeInside } from './clip.js';
import { frameTraits, Trait } from './frame-traits.js';

/** What the nodes of one tree share. */
export interface Scope {
  readonly analysis: Analysis;
  readonly thread: Thread;
  /** Time outside it is not counted. */
  readonly window: TimeRange;
}

interface Expansion {
  readonly children: readonly CallNode[];
  readonly inner: 'library' | 'recursion' | undefined;
}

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

  /** For a row that folds library calls: the function among them with the most self time, and that time. */
  get hottest(): { readonly frame: Frame; readonly self: Micros } | undefined {
    if (this.inner !== 'library') return undefined;
    const { analysis, thread } = this.scope;
    const { frames, frame, self, subtreeEnd } = thread.slices;
    const traits = frameTraits(analysis, thread);
    const times = new Float64Array(frames.length);
    for (const call of this.calls) {
      for (let slice = call; slice < subtreeEnd[call]; ) {
        const isFolded = (traits[frame[slice]] & Trait.Library) !== 0;
        if (isFolded) times[frame[slice]] += self[slice];
        slice = isFolded ? ((slice + 1) as SliceId) : subtreeEnd[slice];
      }
    }
    const most = times.reduce((best, time, id) => (time > times[best] ? id : best), 0);
    return { frame: frames[most], self: micros(times[most]) };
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
    const traits = frameTraits(scope.analysis, scope.thread);
    const head = unfoldedDepth === undefined ? group.frame : NONE;
    const groups = new Map<FrameId, Group>();
    const hasInner = groupCallees(scope.thread.slices, traits, scope.window, group, head, groups) > 0;
    const depth = unfoldedDepth === undefined ? undefined : unfoldedDepth + 1;
    return {
      children: Array.from(groups.values(), (each) => new CallNode(scope, each, depth)),
      inner: hasInner ? (traits[head] & Trait.Library ? 'library' : 'recursion') : undefined,
    };
  }
}

function groupOf({ thread, window }: Scope, frame: Group['frame'], calls: SliceId[]): Group {
  let total = 0;
  const { slices } = thread;
  for (let at = 0; at < calls.length; at++) total += Math.max(0, timeInside(slices, calls[at], window));
  return { frame, calls, total };
}

/** A node for some calls of one frame. */
export const nodeOfCalls = (scope: Scope, calls: SliceId[], unfoldedDepth?: number): CallNode =>
  new CallNode(scope, groupOf(scope, scope.thread.slices.frame[calls[0]], calls), unfoldedDepth);

/** A node with no frame whose children are these top-level slices. */
export const nodeOfRoots = (scope: Scope, roots: SliceId[]): CallNode =>
  new CallNode(scope, groupOf(scope, NONE, roots));
