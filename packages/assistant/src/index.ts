export { LookupError } from './text/index.js';
export type { Focus, Session, SessionOptions } from './types.js';
