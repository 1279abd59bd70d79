import {
  COUNT,
  isName,
  isScore,
  numbersIn,
  SCORE,
  type Unit,
  unitNamedIn,
  type WrittenNumber,
} from './numbers.js';
import { isCounted, nounOf, phraseAt, wordsIn } from './words.js';

/** A figure that a model wrote. */
export interface StatedFigure {
  readonly start: number;
  readonly end: number;
  readonly digits: string;
  readonly unit: Unit;
  /** How the writer says that the real value differs. */
  readonly hedge: 'about' | 'over' | 'under' | undefined;
  /** Whether it may be a point in time, and not a length of it. */
  readonly mayBeMoment: boolean;
  /** The words of its sentence. */
  readonly words: readonly string[];
  /** Those in its own clause. */
  readonly nearWords: readonly string[];
  /** The words of the sentence before, which "it" may stand for. */
  readonly earlierWords: readonly string[];
  /** What a count is of. */
  readonly nouns: readonly string[];
}

const HEDGES = {
  over: /(?:\b(?:over|above|more than|at least)|>)[ *`]*$/i,
  under: /(?:\b(?:under|below|less than|nearly|almost|up to)|<)[ *`]*$/i,
  about: /(?:\b(?:about|around|roughly|approximately|approx\.|some|close to)(?: an?)?|[~≈])[ *`]*$/i,
};
/** A suggested fix may hold any number. */
const INLINE_CODE = /`[^`]*`/g;
/** The start of a path, which many files share. */
const FOLDERS = /(?<![\w./:-])[\w./:-]*\/(?=[\w-]*[a-z])/gi;
const MOMENT =
  /\b(?:at|from|until|by|after|before|between|into|mark|late|(?:start|end|finish)(?:s|es|ed|ing)|beg[ia]ns?)\b|^\W*(?:start|end)\b|\d ?(?:ms|s)?(?: to |[-–])\d/i;
const SENTENCE = /.+?(?:[.!?]\**(?=\s+[^\sa-z\d]|\s+[a-z]+[A-Z]|$)|$)/g;

const CLAUSE_BREAK = /[,;] | (?:and|because|but|so|then|which|while) /;

const clauseAt = (sentence: string, { start, end }: WrittenNumber) =>
  `${sentence.slice(0, start).split(CLAUSE_BREAK).at(-1)} ${sentence.slice(end).split(CLAUSE_BREAK, 1)[0]}`;
const blank = (text: string) => ' '.repeat(text.length);

/** `182 calls` and `2,000 reviews` are counts. `2 options` is the writer's own, and `React 18 batches` a name. */
function countedBy({ digits, before, after }: WrittenNumber): string[] | undefined {
  const phrase = phraseAt(after.replace(/^ of (?:the )?\d+/, ''));
  if (digits.includes('.')) return undefined;
  if (phrase.some(isCounted)) return phrase;
  const isPlural = phrase.some((word) => word.endsWith('s'));
  const isVersion = digits.length <= 3 && /\p{Lu}[\w.]*(?<!ing|[a-z]s|The|All) $/u.test(before);
  return isPlural && Number(digits) >= 10 && !isVersion ? phrase : undefined;
}

function unitOfBare(number: WrittenNumber, sentence: string, heading: string): Unit | undefined {
  if (isName(number)) return undefined;
  const isWholeCell = /\|[ *~]*$/.test(number.before) && /^[ *]*\|/.test(number.after);
  if (isWholeCell && /count|calls/i.test(heading)) return COUNT;
  const named = isWholeCell ? unitNamedIn(heading) : undefined;
  return named ?? (isScore(number, `${heading} ${sentence}`) ? SCORE : countedBy(number) && COUNT);
}

/** The figures in a text that has no code blocks. */
export function readStated(text: string): StatedFigure[] {
  const figures: StatedFigure[] = [];
  /** The first row of the Markdown table that the line is in. */
  let headings: string[] | undefined;
  let earlierWords: string[] = [];
  for (const { 0: line, index: lineStart } of text.matchAll(/^.*$/gm)) {
    headings = /^\s*\|/.test(line) ? (headings ?? line.split('|')) : undefined;
    for (const { 0: sentence, index } of line.matchAll(headings ? /.+/g : SENTENCE)) {
      const prose = sentence.replace(INLINE_CODE, (code) => (/[:=({<]/.test(code) ? blank(code) : code));
      const words = wordsIn(sentence.replace(FOLDERS, ''));
      for (const number of numbersIn(prose)) {
        const heading = headings?.[prose.slice(0, number.start).split('|').length - 1] ?? '';
        const unit = number.unit ?? unitOfBare(number, sentence, heading);
        if (!unit) continue;
        const hedges = Object.keys(HEDGES) as (keyof typeof HEDGES)[];
        figures.push({
          start: lineStart + index + number.start,
          end: lineStart + index + number.end,
          digits: number.digits,
          unit,
          hedge: hedges.find((hedge) => HEDGES[hedge].test(number.before)),
          mayBeMoment: MOMENT.test(`${heading} ${sentence}`),
          words,
          nearWords: wordsIn(clauseAt(sentence, number).replace(FOLDERS, '')),
          earlierWords,
          nouns: unit === COUNT ? (countedBy(number) ?? ['call', ...words]).map(nounOf) : [],
        });
      }
      earlierWords = words;
    }
  }
  return figures;
}
