import type { Diagnostic } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { busyMachine } from './busy-machine.js';
import { developmentBuild } from './development-build.js';
import { extension } from './extension.js';
import { failedRequest } from './failed-request.js';
import { profilerOverhead } from './profiler-overhead.js';

export { isDevelopmentBuild } from './development-build.js';

const CONDITIONS = [developmentBuild, busyMachine, failedRequest, extension, profilerOverhead];

const findAll = (analysis: Analysis) => CONDITIONS.flatMap((find) => find(analysis) ?? []);

/** What about the recording itself makes it differ from what users get. */
export const conditionsOf = (analysis: Analysis): readonly Diagnostic[] => analysis.memo(findAll);
