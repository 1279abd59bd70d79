import { MECHANISM, REMOVABLE } from '../../policy.js';
import { mechanism } from './mechanism.js';

/** What is left shows no mechanism, and goes by what it is. */
export const plain = mechanism((work) => {
  const { subject } = work;
  const calls = work.function()?.call.count ?? 0;
  if (subject.type === 'function')
    return {
      kind: 'script',
      removable: REMOVABLE.most,
      isInLoop: calls >= MECHANISM.loopCalls * work.tasks().length,
    };
  if (subject.type === 'parsing' || subject.type === 'modules')
    return { kind: 'parsing', removable: REMOVABLE.half };
  return { kind: 'browser', removable: REMOVABLE.none };
});
