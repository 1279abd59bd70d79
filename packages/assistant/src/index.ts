export type { Facts, NavigationFacts } from './facts.js';
export { openSession } from './session.js';
export { LookupError } from './text/index.js';
export type { Focus, Session, SessionOptions } from './types.js';
