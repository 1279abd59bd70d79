import { ms } from '@tracebrief/assistant/internal';
import type { Span } from '../timeline/rows.js';

/** In a timeline, one can select calls that are too short for milliseconds. */
export const duration = (time: number): string =>
  time > 0 && time < 100 ? `${Math.ceil(time)} µs` : ms(time);

export const count = (value: number): string => Math.round(value).toLocaleString('en');

export const percent = (part: number, whole: number): string => `${whole > 0 ? (100 * part) / whole : 0}%`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Microseconds as milliseconds, with the decimals that tell apart two times a step apart. */
export const msToStep = (time: number, step: number): string =>
  (time / 1000).toFixed(Math.max(0, 3 - Math.floor(Math.log10(step))));

/** `376–724 ms`. */
export const rangeText = ({ start, end }: Span): string =>
  `${[start, end].map((time) => msToStep(time, (end - start) / 10)).join('–')} ms`;
