const round = (value: number, decimals: number) => String(Number(value.toFixed(decimals)));

/** Microseconds as milliseconds with no unit and no more digits than a reader needs: `412`, `3.4`, `0.05`. */
export function msValue(micros: number): string {
  const size = Math.abs(micros);
  return round(micros / 1000, size >= 10_000 ? 0 : size >= 100 ? 1 : 2);
}

/** A duration or a time: `412 ms`. */
export const ms = (micros: number): string => `${msValue(micros)} ms`;

/** `120-532 ms`. What began before the recording did has a negative time, which a dash would garble. */
export const msRange = ({ start, end }: { start: number; end: number }): string =>
  `${msValue(start)}${start < 0 ? ' to ' : '-'}${ms(end)}`;

/** Bytes as kB with no unit: `412`, `3.4`. */
export const kbValue = (count: number): string => round(count / 1000, count >= 10_000 ? 0 : 1);

/** `640 B`, `12 kB`, `3.4 MB`, in powers of 1,000. */
export function bytes(count: number): string {
  if (count < 1000) return `${Math.round(count)} B`;
  return count < 1e6 ? `${kbValue(count)} kB` : `${round(count / 1e6, 1)} MB`;
}

/** A layout shift score: `0.214`. */
export const score = (value: number): string => round(value, 3);

/** A share of 1: `42%`. */
export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** `1 request`, `3 requests`. */
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const sum = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0);
