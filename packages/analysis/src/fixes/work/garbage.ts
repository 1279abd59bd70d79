import { MECHANISM, REMOVABLE } from '../../policy.js';
import { mainLibrary } from './library.js';
import { mechanism } from './mechanism.js';

/** Code allocates so much that collecting it is a large part of its cost. In a library, the call is the thing to fix. */
export const garbage = mechanism((work) =>
  work.collecting() >= work.time * MECHANISM.gcShare && !mainLibrary(work)
    ? { kind: 'gc', removable: work.function() ? REMOVABLE.most : REMOVABLE.none }
    : undefined,
);
