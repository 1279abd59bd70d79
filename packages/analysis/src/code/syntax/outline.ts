import { type Header, headerAt } from './headers.js';
import { namingAt } from './naming.js';
import { type Dialect, isWord, type Token, tokenize } from './tokens.js';

export const ANONYMOUS = '(anonymous)';

export interface FunctionName {
  readonly name: string;
  readonly anonymous: boolean;
  readonly within: string | undefined;
}

/** A function or class, as offsets into its source. */
export interface FunctionSpan extends FunctionName {
  /** Where the code that names it starts: before `start` in `const Row = memo(() => ...)`. */
  readonly head: number;
  readonly start: number;
  readonly body: number;
  readonly end: number;
  /** Nothing follows it in the code that was outlined. If that was an excerpt, it may go on. */
  readonly isLast: boolean;
}

interface Found extends Header {
  last: number;
}

/** An arrow function's expression that has not ended yet. */
interface OpenExpression {
  readonly found: Found;
  readonly parent: number;
  /** `?` that still wait for their `:`. */
  conditions: number;
}

const CONTINUES_EXPRESSION = /^(?:in|instanceof|as|satisfies)$/;

function startsStatement(token: Token, previous: Token): boolean {
  if (!token.startsLine || !isWord(token) || CONTINUES_EXPRESSION.test(token.value)) return false;
  return previous.type !== 'Punctuator' || /^(?:[)\]}]|\+\+|--)$/.test(previous.value);
}

/** Ends the expressions that the token at `index` cannot be part of. */
function endExpressions(open: OpenExpression[], tokens: readonly Token[], index: number): void {
  const token = tokens[index];
  const value = token.type === 'Punctuator' ? token.value : '';
  for (let top = open.at(-1); top; top = open.at(-1)) {
    if (token.parent > top.parent) return;
    if (token.parent === top.parent) {
      if (value === '?') top.conditions++;
      const ends =
        value === ':'
          ? top.conditions-- === 0
          : value === ',' ||
            value === ';' ||
            token.type === 'TemplateMiddle' ||
            startsStatement(token, tokens[index - 1]);
      if (!ends) return;
    }
    top.found.last = index - 1;
    open.pop();
  }
}

function findFunctions(tokens: readonly Token[], dialect: Dialect): Found[] {
  const all: Found[] = [];
  const open: OpenExpression[] = [];
  /** A return type can hold an arrow that is no function: from its function's `)` to its `{`. */
  const returnTypes = new Map<number, number>();
  for (let index = 0; index < tokens.length; index++) {
    endExpressions(open, tokens, index);
    const header = headerAt(tokens, index, dialect);
    if (header) {
      const { value, partner } = tokens[header.body];
      const found = { ...header, last: value === '{' && partner > header.body ? partner : tokens.length - 1 };
      all.push(found);
      if (value !== '{') open.push({ found, parent: tokens[index].parent, conditions: 0 });
      if (tokens[index].value === '(') returnTypes.set(tokens[index].partner, header.body - 1);
    }
    index = returnTypes.get(index) ?? index;
  }
  return all.sort((a, b) => a.first - b.first);
}

/**
 * The functions and classes of some code, in order of their start. It reads tokens and brackets, not a
 * grammar, so one pass serves JavaScript, JSX and TypeScript, and a parser need not be loaded to name a frame.
 */
export function outline(code: string, dialect: Dialect): FunctionSpan[] {
  const tokens = tokenize(code, dialect);
  const around: { found: Found; nearestName: string | undefined }[] = [];
  return findFunctions(tokens, dialect).map((found) => {
    while (around.length > 0 && around[around.length - 1].found.last < found.first) around.pop();
    const outer = around.at(-1);
    const naming = namingAt(tokens, found.first, dialect);
    const ownName = found.name ?? naming.name;
    const isMember = outer?.found.isClass && tokens[naming.head].parent === outer.found.body;
    const name = ownName && isMember && outer.nearestName ? `${outer.nearestName}.${ownName}` : ownName;
    const nearestName = name ?? outer?.nearestName ?? naming.result;
    around.push({ found, nearestName });

    const last = tokens[found.last];
    return {
      name: name ?? `${naming.role ?? ANONYMOUS}${nearestName ? ` in ${nearestName}` : ''}`,
      anonymous: name === undefined,
      within: name === undefined ? nearestName : isMember ? outer.nearestName : undefined,
      head: tokens[naming.head].offset,
      start: tokens[found.first].offset,
      body: tokens[found.body].offset,
      end: last.offset + last.value.length,
      isLast: found.last === tokens.length - 1,
    };
  });
}
