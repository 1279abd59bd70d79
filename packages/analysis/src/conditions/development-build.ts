import type { Diagnostic } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { STACKS } from '../stacks/index.js';
import { mainThreads } from '../trees/tasks.js';

/** The stacks whose development build ran, by the names of scripts and functions. No map is decoded. */
function inDevelopment({ trace, code }: Analysis): string[] {
  const frames = mainThreads(trace).flatMap(({ slices }) => slices.frames);
  const isOwn = (url: string) => !url.startsWith('chrome-extension:') && !code.ownership.isThirdParty(url);
  const requested = trace.page.requests.flatMap(({ url, resourceType }) =>
    resourceType === 'Script' ? url : [],
  );
  const urls = [...new Set([...frames.map(({ url }) => url), ...requested])];
  return STACKS.filter(({ development: { paths, names } = {} }) => {
    const isByPath = paths && urls.some((url) => paths.test(url) && isOwn(url));
    return isByPath || (names && frames.some(({ name, url }) => names.test(name) && isOwn(url)));
  }).map(({ name }) => name);
}

export const isDevelopmentBuild = (analysis: Analysis): boolean => analysis.memo(inDevelopment).length > 0;

export const developmentBuild = (analysis: Analysis): Diagnostic | undefined =>
  isDevelopmentBuild(analysis)
    ? {
        code: 'development-build',
        message: `This is a development build (${analysis.memo(inDevelopment).join(', ')}), often several times slower than what users get. Confirm on a production build.`,
      }
    : undefined;
