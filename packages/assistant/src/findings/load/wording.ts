import type { LoadCause } from '@tracebrief/analysis';
import type { Voice } from '../voice.js';
import type { Wording } from '../work/wording.js';

/** `time` is the cause's part of the wait, written out. */
export type LoadWording<Kind extends LoadCause['kind']> = (
  voice: Voice,
  cause: LoadCause & { readonly kind: Kind },
  time: string,
) => Wording;

export type LoadWordings = { readonly [Kind in LoadCause['kind']]: LoadWording<Kind> };
