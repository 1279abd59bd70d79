import type { Candidate, Wait } from './model.js';
import { requestId, scaled, slowPhases } from './wait.js';

export const redirects = (wait: Wait): Candidate[] =>
  slowPhases(wait, 'redirects').map((segment) => ({
    cause: { kind: 'redirects', id: requestId('redirects', segment.request), request: segment.request },
    spans: [segment],
    edits: { scale: scaled([segment.node], 0) },
  }));
