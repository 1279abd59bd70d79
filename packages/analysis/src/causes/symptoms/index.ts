import { slowInteractions } from './interactions.js';
import { slowPaints } from './paint.js';
import { slowRequests, waterfalls } from './requests.js';
import { layoutShifts } from './shifts.js';
import { slowWork } from './threads.js';

/** Each looks for one symptom and returns its suspects. */
export const SYMPTOMS = [slowPaints, slowInteractions, layoutShifts, slowRequests, waterfalls, slowWork];
