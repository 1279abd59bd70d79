import { keyName } from './naming.js';
import { beforeTypeArguments, type Dialect, isWord, MAX_TYPE_TOKENS, type Token } from './tokens.js';

/** The tokens of a function or class up to its body. */
export interface Header {
  readonly first: number;
  /** The body's `{`, or the first token of an arrow function's expression. */
  readonly body: number;
  /** Only a name that is written inside the header. */
  readonly name?: string;
  readonly isClass?: boolean;
}

const STATEMENT = /^(?:if|for|while|switch|catch|with|return|await|typeof)$/;
const MODIFIER = /^(?:async|static|get|set|public|private|protected|override|\*)$/;
const BEFORE_MEMBER = /^[{},;]$/;
/** After one of these, a `{` opens an object type. */
const EXPECTS_TYPE = /^(?:[:|&<,?]|=>|extends|is|keyof)$/;

/** The `{` that follows a return type or what a class extends. */
function bodyAfterType(tokens: readonly Token[], from: number): number | undefined {
  for (let at = from, steps = 0; at < tokens.length && steps < MAX_TYPE_TOKENS; at++, steps++) {
    const { value, partner } = tokens[at];
    if (value === '{' && !EXPECTS_TYPE.test(tokens[at - 1].value)) return at;
    if (value === ';' || partner < at) break;
    at = partner;
  }
  return undefined;
}

/** In `(row): Type =>`, the closing parenthesis. */
function beforeReturnType(tokens: readonly Token[], arrow: number): number | undefined {
  for (let at = arrow - 1, steps = 0; at > 0 && steps < MAX_TYPE_TOKENS; at--, steps++) {
    const { value, partner } = tokens[at];
    if (value === ':') {
      const { value: closer, partner: open } = tokens[at - 1];
      const before = tokens[open - 1];
      // `test ? f(a) : b => c` has the same shape.
      const isParameters =
        before?.value !== '?' && (!isWord(before) || /^(?:async|return|default)$/.test(before.value));
      return closer === ')' && isParameters ? at - 1 : undefined;
    }
    if (value === ';' || value === '=' || value === '=>' || partner > at) break;
    at = partner;
  }
  return undefined;
}

const withAsync = (tokens: readonly Token[], first: number) =>
  tokens[first - 1]?.value === 'async' ? first - 1 : first;

function arrowHeader(tokens: readonly Token[], arrow: number, { typed }: Dialect): Header | undefined {
  if (arrow === 0 || arrow + 1 === tokens.length) return undefined;
  const parameters = tokens[(typed ? beforeReturnType(tokens, arrow) : undefined) ?? arrow - 1].partner;
  const first = typed ? beforeTypeArguments(tokens, parameters) + 1 : parameters;
  return { first: withAsync(tokens, first), body: arrow + 1 };
}

function classHeader(tokens: readonly Token[], keyword: number): Header | undefined {
  const next = tokens[keyword + 1];
  if (tokens[keyword - 1]?.value === '.' || !(isWord(next) || next?.value === '{')) return undefined;
  const body = bodyAfterType(tokens, keyword + 1);
  const name = isWord(next) && next.value !== 'extends' ? next.value : undefined;
  return body === undefined ? undefined : { first: keyword, body, name, isClass: true };
}

/** A `function` or a method, found by the parenthesis that opens its parameters. */
function parametersHeader(tokens: readonly Token[], open: number, { typed }: Dialect): Header | undefined {
  const after = tokens[open].partner + 1;
  const hasReturnType = typed && tokens[after]?.value === ':';
  const body = hasReturnType ? bodyAfterType(tokens, after + 1) : after;
  if (body === undefined || tokens[body]?.value !== '{' || after === open + 1) return undefined;

  const key = typed ? beforeTypeArguments(tokens, open) : open - 1;
  const name = tokens[key]?.value === 'function' ? undefined : keyName(tokens, key);
  let first = name === undefined ? key + 1 : tokens[key].partner;
  const keyword = tokens[first - 1]?.value === '*' ? first - 2 : first - 1;
  if (tokens[keyword]?.value === 'function') return { first: withAsync(tokens, keyword), body, name };

  if (name === undefined || STATEMENT.test(tokens[key].value)) return undefined;
  while (MODIFIER.test(tokens[first - 1]?.value ?? '')) first--;
  const startsMember = tokens[first].startsLine || BEFORE_MEMBER.test(tokens[first - 1].value);
  return startsMember && tokens[tokens[first].parent]?.value === '{' ? { first, body, name } : undefined;
}

/** The function or class that the token at `index` gives away, if it does. */
export function headerAt(tokens: readonly Token[], index: number, dialect: Dialect): Header | undefined {
  switch (tokens[index].value) {
    case '=>':
      return arrowHeader(tokens, index, dialect);
    case '(':
      return parametersHeader(tokens, index, dialect);
    case 'class':
      return classHeader(tokens, index);
    default:
      return undefined;
  }
}
