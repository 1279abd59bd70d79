import { fitList, type List, type Section } from '@tracebrief/serialize';
import type { Session } from '../types.js';

/** A list that takes whatever room `session.reply` gives it, and ends in a row for what it leaves out. */
export const listSection =
  <Item>({ countTokens }: Session, list: List<Item>): Section =>
  (maxTokens) =>
    fitList(list, { maxTokens, countTokens });
