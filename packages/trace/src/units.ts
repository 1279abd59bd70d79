/** Microseconds. As a point in time, counted from the start of the recording. */
export type Micros = number & { readonly __brand: 'Micros' };

export const micros = (value: number): Micros => value as Micros;
export const fromMs = (ms: number): Micros => (ms * 1000) as Micros;
/** Milliseconds, exact to the microsecond. */
export const toMs = (value: number): number => Math.round(value) / 1000;

/** A task is long when it takes more than this. */
export const LONG_TASK = fromMs(50);

export interface TimeRange {
  readonly start: Micros;
  readonly end: Micros;
}

/** A range as a caller gives it: microseconds as plain numbers, with either end left open. */
export interface TimeWindow {
  readonly start?: number;
  readonly end?: number;
}

const ALL_TIME = { start: micros(Number.NEGATIVE_INFINITY), end: micros(Number.POSITIVE_INFINITY) };

/** Closes a window's open ends with those of `whole`. Throws a `RangeError` for anything that is not a window. */
export function rangeOf(window: TimeWindow = {}, whole: TimeRange = ALL_TIME): TimeRange {
  const { start = whole.start, end = whole.end } = window;
  const isMisnamed =
    window.start === undefined &&
    window.end === undefined &&
    Object.keys(window).some((key) => key !== 'start' && key !== 'end');
  if (typeof window !== 'object' || isMisnamed || !isTime(start) || !isTime(end))
    throw new RangeError('A window is { start, end } in microseconds, and either may be left out.');
  return { start: micros(start), end: micros(end) };
}

const isTime = (value: unknown) => typeof value === 'number' && !Number.isNaN(value);

export const lengthOf = ({ start, end }: TimeRange): Micros => micros(end - start);

/** The time that two ranges share. */
export const overlap = (a: TimeRange, b: TimeRange): Micros =>
  micros(Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start)));

/** A typed array that only its own table's ids can index. */
export type Column<Row extends number, Value> = { readonly [row in Row]: Value };
