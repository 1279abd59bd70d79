import type { Micros, Navigation, NetworkRequest, PaintCandidate, TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import type { Caller, Scheduling } from '../../attribution/index.js';
import type { Basis, Edits, Graph, NodeId, Segment, Timeline } from '../../graph/model.js';
import type { Paint } from '../../graph/paint/paint.js';
import type { Animation } from '../../insights/evidence/animations.js';
import type { WorkCause } from '../work/index.js';

/** What kept content from showing although nothing else was missing. */
export type Holder =
  | { readonly type: 'font'; readonly request: NetworkRequest }
  | { readonly type: 'timer'; readonly scheduling: Scheduling; readonly count: number }
  | { readonly type: 'animation'; readonly animation: Animation }
  /** The element is in the HTML, and shows once this code has run. `onLoad`: that waited for the `load` event. */
  | {
      readonly type: 'script';
      readonly caller: Caller | undefined;
      readonly onLoad: NetworkRequest | undefined;
    };

/** Why a page waited, other than for its own thread. `id` is the same under every symptom. */
export type LoadCause = { readonly id: string } & (
  | { readonly kind: 'redirects' | 'server' | 'stall' | 'serviceWorker'; readonly request: NetworkRequest }
  /** `rivals` held the connections, and `rivalsBy` sent most of them. With none, it waited for a new connection. */
  | {
      readonly kind: 'connection' | 'crowded';
      readonly request: NetworkRequest;
      readonly rivals: readonly NetworkRequest[];
      readonly rivalsBy: Caller | undefined;
    }
  | {
      readonly kind: 'download';
      readonly request: NetworkRequest;
      /** Others of its type that were needed too, and came at the same time. */
      readonly others: readonly NetworkRequest[];
      readonly isUncompressed: boolean;
      /** What it is taken to weigh once it is fixed. */
      readonly targetBytes: number;
      /** The largest packages in a script, each with its share. */
      readonly packages: readonly { readonly name: string; readonly share: number }[];
    }
  /** Each of `requests` was found by the one before it. */
  | {
      readonly kind: 'waterfall';
      readonly requests: readonly NetworkRequest[];
      /** Where they are imports: the size of the whole tree, and the module that imports the most. */
      readonly modules: number;
      readonly widest: { readonly request: NetworkRequest; readonly imports: number } | undefined;
    }
  /** Each of `requests` is for the same URL. */
  | { readonly kind: 'retries'; readonly requests: readonly NetworkRequest[]; readonly hasFailed: boolean }
  /** As a waterfall. `others` block too, and the fix takes them along. */
  | {
      readonly kind: 'renderBlocking';
      readonly requests: readonly NetworkRequest[];
      readonly others: readonly NetworkRequest[];
    }
  | {
      readonly kind: 'lateDiscovery';
      readonly request: NetworkRequest;
      readonly hiddenBy: 'script' | 'stylesheet' | 'lazy' | 'parser';
      readonly caller: Caller | undefined;
    }
  | { readonly kind: 'heldPaint'; readonly by: Holder }
  /** `requests` are the scripts and data that the rendering waited for. */
  | {
      readonly kind: 'clientRendered';
      readonly caller: Caller | undefined;
      readonly requests: readonly NetworkRequest[];
    }
  | { readonly kind: 'replacedPaint'; readonly caller: Caller | undefined; readonly earlier: PaintCandidate }
  | {
      readonly kind: 'scriptRedirect';
      readonly from: Navigation;
      readonly to: Navigation;
      readonly caller: Caller | undefined;
    }
  /** `isPresenting`: the frame was drawn, and then took long to reach the screen. */
  | { readonly kind: 'unexplained'; readonly isPresenting: boolean }
);

/** The time to a milestone, for the fixes to look at. */
export interface Wait {
  readonly analysis: Analysis;
  readonly graph: Graph;
  /** The milestone's. */
  readonly node: NodeId;
  readonly timeline: Timeline;
  readonly path: readonly Segment[];
  readonly total: Micros;
  /** The least that a response can take. */
  readonly latency: number;
  /** A smaller part of it is not worth a finding. */
  readonly leastTime: number;
  /** Puts into the graph what competes with the path. */
  addRivals(): void;
  replayed(edits: Edits): Timeline;
  /** How much earlier the milestone comes in a replay with these edits. */
  savingOf(edits: Edits): Micros;
}

export interface PaintWait extends Wait {
  readonly paint: Paint;
  readonly frame: NodeId;
}

/** A cause, the parts of the path that it accounts for, and the edits that stand for its fix. */
export interface Candidate<Cause = LoadCause | WorkCause> {
  readonly cause: Cause;
  readonly spans: readonly TimeRange[];
  readonly edits: Edits;
  /**
   * Where its spans hold a cause that was found before: whether that one should lead, given its share of this
   * one's saving. By default this one leads, and takes the other's time.
   */
  yieldsTo?(inner: Cause, share: number): boolean;
}

export interface Charge extends Candidate {
  readonly saving: Micros;
  /** That of the weakest link from here to the milestone. */
  readonly basis: Basis;
  readonly related: readonly Related[];
}

/** The cause around another, or the largest within it. Its fix is another way out. */
export interface Related {
  readonly cause: LoadCause | WorkCause;
  readonly time: Micros;
}
