import type { ToolCall } from '@tracebrief/agent';
import { citationsIn, keysIn } from './keys.js';
import { supports } from './match.js';
import type { FigureType } from './numbers.js';
import { readShown, type ShownFigure } from './shown.js';
import { readStated } from './stated.js';

export { citationsIn } from './keys.js';

/** A key or a figure that a model wrote. */
export interface Claim {
  readonly type: 'key' | FigureType;
  /** As written: `text.slice(start, end)`. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Whether it is in what the model was shown of the trace, allowing for rounding. Its own sums are not. */
  readonly found: boolean;
}

/** Everything that a model has been shown of a trace, as far as claims go. */
export interface Evidence {
  /** An opening context, or the reply to a call. */
  add(shown: string, call?: ToolCall): void;
  check(text: string): Claim[];
}

const CODE_BLOCK = /```[\s\S]*?(?:```|$)/g;

/** A reply may repeat its arguments, such as the ends of a window, and those are the model's own words. */
function withoutEchoes(reply: string, { args }: ToolCall): string {
  return Object.entries(args ?? {}).reduce((text, [name, value]) => {
    if (typeof value === 'string')
      return name === 'query' && /\d/.test(value) ? text.replace(value, '') : text;
    if (typeof value !== 'number' || !name.endsWith('Ms')) return text;
    const echo = [...text.matchAll(/(?<![\w.])\d+(?:\.\d+)?/g)].find(
      ([digits]) => Math.abs(Number(digits) - value) <= 0.5,
    );
    return echo ? `${text.slice(0, echo.index)}0${text.slice(echo.index + echo[0].length)}` : text;
  }, reply);
}

export function createEvidence(): Evidence {
  const keys = new Set<string>();
  const names = new Set<string>();
  const figures: ShownFigure[] = [];

  return {
    add(shown, call) {
      const text = call ? withoutEchoes(shown, call) : shown;
      const read = readShown(text, call?.name === 'getResourceContent');
      for (const key of keysIn(text)) keys.add(key);
      for (const name of read.names) names.add(name);
      for (const figure of read.figures) figures.push(figure);
    },

    check(text) {
      // A suggested fix may hold any number.
      const prose = text.replace(CODE_BLOCK, (block) => block.replace(/./g, ' '));
      const cited = citationsIn(prose).map(
        (key): Claim => ({ type: 'key', ...key, found: keys.has(key.text) }),
      );
      const stated = readStated(prose).map((figure): Claim => {
        const { unit, start, end } = figure;
        const found = figures.some((shown) => supports(shown, figure, names));
        return { type: unit.type, text: text.slice(start, end), start, end, found };
      });
      return [...cited, ...stated].sort((a, b) => a.start - b.start);
    },
  };
}
