import type { LoadCause } from '@tracebrief/analysis';
import { ms } from '../../text/index.js';
import type { Voice } from '../voice.js';
import type { Wording } from '../work/wording.js';
import { PAINT_WORDINGS } from './paints.js';
import { REQUEST_WORDINGS } from './requests.js';
import type { LoadWording, LoadWordings } from './wording.js';

const WORDINGS: LoadWordings = { ...REQUEST_WORDINGS, ...PAINT_WORDINGS };

export const loadText = (voice: Voice, cause: LoadCause, time: number): Wording =>
  (WORDINGS[cause.kind] as LoadWording<LoadCause['kind']>)(voice, cause, ms(time));
