import type { Diagnostic, NetworkRequest } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';

const NEEDED = /^(?:Document|Script|Stylesheet|Fetch|XHR)$/;
const MOST_NAMED = 2;

/** The page's own code, styles and data that did not arrive. */
export const neededFailures = ({ trace, code }: Analysis): NetworkRequest[] =>
  [...new Set(trace.page.navigations.flatMap(({ requests }) => requests))].filter(
    ({ status = 0, failed, resourceType, url }) =>
      NEEDED.test(resourceType) &&
      // A page cancels fetches of its own accord.
      (status >= 400 || (failed && status === 0 && resourceType !== 'Fetch' && resourceType !== 'XHR')) &&
      !code.ownership.isThirdParty(url),
  );

/** A page that lacks any of them is not the page that users see. */
export function failedRequest(analysis: Analysis): Diagnostic | undefined {
  const failed = neededFailures(analysis);
  if (failed.length === 0) return undefined;
  const named = failed
    .slice(0, MOST_NAMED)
    .map(({ resourceType, key, status }) => `${resourceType} [${key}] ${status ?? 'with no response'}`);
  const more = failed.length > MOST_NAMED ? ` and ${failed.length - MOST_NAMED} more` : '';
  return {
    code: 'failed-request',
    message: `Requests failed, so this may not be the page that users see: ${named.join(', ')}${more}.`,
  };
}
