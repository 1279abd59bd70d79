import type { Draft } from '../tree.js';
import { readLabel } from './label.js';

/** The decoders' pattern for a number. */
export const NUMBER = String.raw`-?(?:\d*\.)?\d+(?:e[+-]\d+)?`;

type Fields = Record<'label' | 'duration', string> & Partial<Record<'selfTime' | 'url' | 'selected', string>>;

/** The node for a row's fields, as yet with no children. */
export const readNode = ({ label, duration, selfTime, url, selected }: Fields): Draft => ({
  ...readLabel(label),
  duration: Number(duration),
  selfTime: Number(selfTime),
  ...(url !== undefined && { url }),
  ...(selected && { selected: true }),
  children: [],
});
