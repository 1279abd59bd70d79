import type { LayoutShift, NetworkRequest } from '@tracebrief/trace';
import type { Caller } from '../../attribution/index.js';
import type { Animation } from '../../insights/evidence/animations.js';

/** What moved content that was already on screen. */
export type Mover =
  | {
      readonly type: 'image' | 'font' | 'stylesheet' | 'markup';
      readonly url: string;
      readonly request?: NetworkRequest;
    }
  | { readonly type: 'iframe'; readonly url: string; readonly caller?: Caller }
  | { readonly type: 'animation'; readonly animation: Animation }
  | { readonly type: 'script'; readonly caller: Caller }
  | { readonly type: 'unknown' };

/** What a shift's rectangles show. */
export interface Movement {
  readonly shift: LayoutShift;
  /** The highest element that moved. What changed size lies above it, or it changed place itself. */
  readonly name: string | undefined;
  /** Where its top was. */
  readonly top: number;
  /** How far anything moved. */
  readonly pixels: number;
  readonly direction: 'down' | 'up' | 'sideways';
}

export interface ShiftCause {
  readonly kind: 'shift';
  readonly id: string;
  readonly mover: Mover;
  /** Of its largest shift. */
  readonly movement: Movement;
}
