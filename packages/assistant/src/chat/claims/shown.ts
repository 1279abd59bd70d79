// Reads replies by their shapes (trees, tables, listings, prose) and never by their sentences.
import {
  COUNT,
  type FigureType,
  isName,
  isScore,
  MS,
  numbersIn,
  SCORE,
  type Unit,
  unitNamedIn,
  type WrittenNumber,
} from './numbers.js';
import { namesIn, nounOf, phraseAt, wordsAndPartsIn, wordsIn } from './words.js';

/** A figure that a model was shown. */
export interface ShownFigure {
  readonly type: FigureType;
  /** In milliseconds or bytes, where it is a time or a size. */
  readonly value: number;
  /** The words of its row or paragraph. */
  readonly words: ReadonlySet<string>;
  /** A point in time, which is no source for how long something takes. */
  readonly isMoment?: boolean;
  /** What a count is of. */
  readonly nouns?: readonly string[];
}

/** A row, or a part of a line of prose. */
interface Line {
  readonly figures: readonly Omit<ShownFigure, 'words'>[];
  /** The text that says what the figures belong to. */
  readonly about: string;
  /** A row's name, which need not look like one. */
  readonly name?: string;
}

const URL_ROW = /^@(\d+) (.*)/;
const OUTLINE_ROW = /^\d+ (.+?)(?: (?:([\d.]+)|=)(?:\/([\d.]+))?)?( @\d*)?(?: \*)?$/;
const COMPACT_ROW = /^\d+;([^;]*);([\d.]+);([\d.]+);(\d*);[\d-]*(?:;S)?$/;
const CODE_ROW = /^\d+(?::\d+)?(?: ([\d.]+) ?(?:ms)?)?\|(.*)/;
const TABLE_HEADER = /^[a-zA-Z]\w*(?:=[^;]*)?(?:;[a-zA-Z][\w ]*(?:=[^;]*)?){2,}$/;
const TIMER = /timeout|interval|delay|duration|debounce|throttle|sleep|wait|\.now\(\)/i;

const figure = ({ type, scales }: Unit, digits: string) => ({ type, value: Number(digits) * scales[0] });
const times = (...cells: (string | undefined)[]) => cells.flatMap((cell) => (cell ? figure(MS, cell) : []));

function treeRow(label: string, total: string | undefined, self: string | undefined, url = ''): Line {
  const calls = /×(\d+)/.exec(label)?.[1];
  const name = label.replace(/(?::\d| ×| \[).*/, '');
  const counts = calls ? [{ ...figure(COUNT, calls), nouns: ['call', ...wordsIn(name).map(nounOf)] }] : [];
  return { figures: [...times(total, self), ...counts], about: `${label} ${url}`, name };
}

function tableRow(row: string, header: readonly string[]): Line {
  const figures = row.split(';').flatMap((cell, column) => {
    const heading = header[column] ?? '';
    if (!/^-?[\d.]+$/.test(cell)) return withUnits(cell);
    if (/^status/.test(heading)) return [];
    return {
      ...figure(unitNamedIn(heading) ?? MS, cell.replace('-', '')),
      isMoment: /^(?:start|end)/.test(heading),
    };
  });
  return { figures, about: row };
}

const withUnits = (text: string) =>
  numbersIn(text).flatMap(({ unit, digits }) => (unit ? figure(unit, digits) : []));

/** A number in code is a figure only if it has a unit, as in CSS, or is given to a timer. */
function codeFigures(code: string): Line['figures'] {
  return numbersIn(code).flatMap(({ unit, digits, before }) => {
    if (unit) return unit.type === 'time' ? figure(unit, digits) : [];
    return TIMER.test(before) && Number(digits) >= 10 ? figure(MS, digits) : [];
  });
}

function proseFigures(number: WrittenNumber): Line['figures'] {
  const { unit, digits, before, after } = number;
  const count = (words: string[]) => [{ ...figure(COUNT, digits), nouns: words.map(nounOf) }];
  if (unit === COUNT) return count(['call', ...wordsIn(`${before} ${after}`)]);
  const isMoment =
    /\b(?:in|at) (?:[\d.]+-)?$/.test(before) && (!unit || before.endsWith('-') || after.startsWith('-'));
  if (unit) return [{ ...figure(unit, digits), isMoment }];
  if (isName(number)) return [];
  if (isScore(number, `${before.split(', ').at(-1)} ${after.split(', ')[0]}`)) return [figure(SCORE, digits)];
  // `3 of 10 requests`, `280 forced reflows` and `Long tasks: 3`.
  const following = phraseAt(after.replace(/^ of \d+/, ''));
  const label = /(?:^|[;,.] )([\p{L} ]+s(?: and \p{L}+)?): $/u.exec(before)?.[1].split(' ');
  const nouns = following.length > 0 ? following : label;
  if (nouns && !digits.includes('.')) return count([...nouns, ...(label ?? [])]);
  // Replies leave out no unit but ms. Times have at most two decimals.
  return [{ ...figure(/\.\d{3}/.test(digits) ? SCORE : MS, digits), isMoment }];
}

/** A link of a chain that has no figure shares those of the link before it, which called it. */
function linksOf(statement: string): Line[] {
  const links: Line[] = [];
  for (const about of statement.split(' > ')) {
    const figures = numbersIn(about).flatMap(proseFigures);
    links.push({ figures: figures.length > 0 ? figures : (links.at(-1)?.figures ?? []), about });
  }
  return links;
}

/** Gives a function that reads each line of one reply in turn. */
function lineReader(): (line: string) => Line | Line[] {
  const urls: string[] = [];
  /** The last outline row at each depth. */
  const path: { url?: string; total?: string }[] = [];
  let header: string[] | undefined;

  return (line) => {
    const code = CODE_ROW.exec(line);
    if (code) return { figures: [...times(code[1]), ...codeFigures(code[2])], about: line };

    const url = URL_ROW.exec(line);
    if (url) {
      urls[Number(url[1])] = url[2];
      return { figures: [], about: line };
    }
    const compact = COMPACT_ROW.exec(line);
    if (compact) return treeRow(compact[1], compact[2], compact[3], compact[4] && urls[Number(compact[4])]);

    // A sentence may start with a number too, but not at a depth that continues a tree.
    const outline = OUTLINE_ROW.exec(line);
    const depth = Number.parseInt(line, 10);
    if (outline && (depth === 0 ? outline[2] : depth <= path.length)) {
      path.length = depth;
      const parent = path.at(-1);
      const [, label, total = parent?.total, self, mark] = outline;
      const url = mark ? urls[Number.parseInt(mark.slice(2), 10)] : parent?.url;
      path.push({ url, total });
      return treeRow(label, total, self, url);
    }
    path.length = 0;

    if (header && /^\S*;/.test(line)) return tableRow(line, header);
    header = TABLE_HEADER.test(line) ? line.split(';') : undefined;
    if (header) return { figures: [], about: line };
    // The links of a chain, and the statements of a line, are each about something else.
    return line.split('; ').flatMap(linksOf);
  };
}

/** The figures of a reply and the names in it. `isSource`: all but its first line is the text of a file. */
export function readShown(reply: string, isSource: boolean): { figures: ShownFigure[]; names: string[] } {
  const readLine = lineReader();
  const figures: ShownFigure[] = [];
  const names: string[] = [];
  /** The words that open the last heading. Indented lines, list rows and code are about those too. */
  let heading: string[] = [];
  /** The words of a heading and of the indented lines that explain it. */
  let paragraph = new Set<string>();
  /** The first line says what the whole reply is about. */
  const title = wordsAndPartsIn(reply.split('\n', 1)[0].replace(/https?:\/\/[^/\s]*/, ''));
  for (const [index, text] of reply.split('\n').entries()) {
    const isFileText = isSource && index > 0;
    const isCode = isFileText || CODE_ROW.test(text);
    const parts: Line[] = isFileText
      ? [{ figures: codeFigures(text), about: text }]
      : [readLine(text)].flat();
    /** A part that names nothing goes on about the last one that did. */
    let carried: string[] = [];
    for (const [place, { figures: own, about, name = '' }] of parts.entries()) {
      const words = wordsAndPartsIn(about);
      const isHeading = place === 0 && !isCode && !/^[\s-]/.test(text);
      if (isHeading) [heading, paragraph] = [words, new Set([...title, ...words])];
      else if (!isCode && /^\s/.test(text)) for (const word of words) paragraph.add(word);
      const named = namesIn(about);
      if (named.length > 0) carried = named;
      const subjects = isHeading ? paragraph : new Set([...title, ...heading, ...carried, ...words]);
      for (const each of own) figures.push({ ...each, words: subjects });
      if (!isCode) names.push(...named, ...wordsIn(name).slice(0, 1));
    }
  }
  return { figures, names };
}
