import type { Analysis } from '../analysis.js';
import { droppedFrames } from './frames.js';
import { hiddenContent } from './hidden-content.js';
import { slowInteractions } from './interactions.js';
import { longTasks } from './long-tasks.js';
import { projectedPaints, slowPaints } from './paints.js';
import { hotCode } from './profile.js';
import { slowRequests } from './requests.js';
import { layoutShifts } from './shifts.js';
import { smallTasks } from './small-tasks.js';
import { ofWork } from './work.js';
import { busyWorkers } from './workers.js';

/** Each looks for one symptom and returns its suspects. */
export const SYMPTOMS = [
  (analysis: Analysis) => analysis.memo(slowPaints),
  projectedPaints,
  hiddenContent,
  slowInteractions,
  layoutShifts,
  slowRequests,
  ofWork(longTasks),
  ofWork(smallTasks),
  ofWork(droppedFrames),
  ofWork(busyWorkers),
  ofWork(hotCode),
];
