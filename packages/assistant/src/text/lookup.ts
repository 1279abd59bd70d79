import { findByKey, type Keyed } from '@tracebrief/trace';
import type { Session } from '../types.js';
import { quoted } from './names.js';

/** A key, name, URL or window that matches nothing in the trace. The message says what to try instead. */
export class LookupError extends Error {
  override readonly name = 'LookupError';
}

/** Models copy keys with the brackets that they are shown in. */
export const bareKey = (key: string): string => key.trim().replace(/^\[(.*)\]$/, '$1');

export function lookUp(session: Session, key: string): Keyed {
  const found = findByKey(session.analysis.trace, bareKey(key));
  if (found) return found;
  throw new LookupError(
    `No event has the key ${quoted(session, key)}. Use a key shown in brackets, or call findEvents.`,
  );
}
