import type { Analysis } from '../../analysis.js';
import { droppedFrames } from '../../symptoms/frames.js';
import { longTasks } from '../../symptoms/long-tasks.js';
import { hotCode } from '../../symptoms/profile.js';
import { smallTasks } from '../../symptoms/small-tasks.js';
import { busyWorkers } from '../../symptoms/workers.js';
import type { Suspect } from '../model.js';
import { workLink } from '../paths/links.js';

export const slowWork = (analysis: Analysis): Suspect[] =>
  [longTasks, smallTasks, droppedFrames, busyWorkers, hotCode]
    .flatMap((find) => find(analysis))
    .map(({ cause, ...rest }) => ({
      ...rest,
      cause: { type: 'work', hotspot: cause },
      chain: [workLink(cause)],
    }));
