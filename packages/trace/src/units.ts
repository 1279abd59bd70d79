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

export const lengthOf = ({ start, end }: TimeRange): Micros => micros(end - start);

/** The time that two ranges share. */
export const overlap = (a: TimeRange, b: TimeRange): Micros =>
  micros(Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start)));

/** A typed array that only its own table's ids can index. */
export type Column<Row extends number, Value> = { readonly [row in Row]: Value };
