/** Input past any of these is refused with a `TraceError`. */
export const LIMITS = {
  /** The JSON, unpacked. */
  bytes: 4 * 2 ** 30,
  events: 50_000_000,
  /** One event, or one top-level field other than the events. */
  valueBytes: 2 ** 30,
  /** JSON nesting inside an event. */
  eventDepth: 1000,
  /** JSON nesting elsewhere, and the depth of a call stack. */
  depth: 1_000_000,
  /** Slices on one thread. */
  slices: 50_000_000,
} as const;
