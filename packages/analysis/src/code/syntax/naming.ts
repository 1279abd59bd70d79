import { beforeTypeArguments, type Dialect, isWord, MAX_TYPE_TOKENS, type Token } from './tokens.js';

/** What the code before a function expression or class says about it. */
interface Naming {
  /** The token where that code starts. */
  readonly head: number;
  readonly name?: string;
  /** For a function with no name, what it is for: `map callback`, `onClick`. */
  readonly role?: string;
  /** The variable that takes the result of the call it is passed to. */
  readonly result?: string;
}

/** Calls whose result stands for the function passed in, so that the result's name is the function's. */
const WRAPPER =
  /^(?:memo|forwardRef|observer|styled|cache|once|memoize\w*|debounce|throttle|action|defineComponent|use\w*Callback|useEffectEvent|with[A-Z]\w*)$/;
const LISTENS = /^(?:addEventListener|addListener|on|once)$/;
const NOT_A_CALLEE = /^(?:return|await|yield|void|typeof|default|else|new|in|of)$/;
const UNTELLING_OBJECT = /^(?:this|self|window|globalThis|module|exports|prototype)$/;
const MAX_CHAIN = 8;

export function keyName(tokens: readonly Token[], index: number): string | undefined {
  const token = tokens[index];
  if (isWord(token) || token?.type === 'NumericLiteral') return token.value;
  if (token?.type === 'StringLiteral') return token.value.slice(1, -1);
  if (token?.value !== ']' || index - token.partner > MAX_CHAIN) return undefined;
  const computed = tokens.slice(token.partner, index + 1);
  return computed.map(({ value }) => value).join('');
}

/** The first token of a dotted name such as `React.memo` that ends at `last`. */
function chainStart(tokens: readonly Token[], last: number): number {
  let first = last;
  while (last - first < MAX_CHAIN && tokens[first - 1]?.value === '.' && isWord(tokens[first - 2]))
    first -= 2;
  return first;
}

/** In `name: Type = `, the name. */
function annotatedName(tokens: readonly Token[], equals: number): number | undefined {
  let name: number | undefined;
  for (let at = equals - 1, steps = 0; at > 0 && steps < MAX_TYPE_TOKENS; at--, steps++) {
    const { value, partner } = tokens[at];
    if (value === ';' || value === '=' || partner > at) break;
    if (value === ':' && isWord(tokens[at - 1]) && tokens[at - 2]?.value !== 'case') name = at - 1;
    at = partner;
    if (isWord(tokens[at]) && tokens[at].startsLine && tokens[at - 1]?.value !== '<') break;
  }
  return name;
}

function assigned(tokens: readonly Token[], equals: number, { typed }: Dialect): Naming | undefined {
  const last = (typed ? annotatedName(tokens, equals) : undefined) ?? equals - 1;
  if (!isWord(tokens[last])) return undefined;
  const head = chainStart(tokens, last);
  const objects = tokens.slice(head, last).filter((token) => isWord(token));
  const owner = objects.findLast(({ value }) => !UNTELLING_OBJECT.test(value));
  return { head, name: owner ? `${owner.value}.${tokens[last].value}` : tokens[last].value };
}

/** The variable, property or export that takes the expression which starts at `start`. */
function binding(tokens: readonly Token[], start: number, dialect: Dialect): Naming | undefined {
  const before = tokens[start - 1];
  if (before?.value === '=') return assigned(tokens, start - 1, dialect);
  if (before?.value === 'default') return { head: start - 1, name: 'default' };
  if (before?.value !== ':' || tokens[before.parent]?.value !== '{' || start < 3) return undefined;
  const head = tokens[start - 2].partner;
  const startsProperty = head - 1 === before.parent || tokens[head - 1]?.value === ',';
  return startsProperty ? { head, name: keyName(tokens, start - 2) } : undefined;
}

function callbackRole(tokens: readonly Token[], callee: string, open: number): string {
  const event = tokens[open + 1];
  return LISTENS.test(callee) && event.type === 'StringLiteral'
    ? `${keyName(tokens, open + 1)} listener`
    : `${callee} callback`;
}

export function namingAt(tokens: readonly Token[], first: number, dialect: Dialect): Naming {
  let role: string | undefined;
  // Each turn steps out of one wrapper or pair of parentheses.
  for (let start = first, turns = 0; turns < MAX_CHAIN; turns++) {
    const bound = binding(tokens, start, dialect);
    if (bound) return bound;
    const open = tokens[start].parent;
    const opensHere = open === start - 1;
    if (opensHere && tokens[open]?.type === 'JSXPunctuator' && tokens[open - 1]?.value === '=') {
      return { head: open - 2, role: tokens[open - 2].value };
    }
    if (tokens[open]?.value !== '(' || !(opensHere || tokens[start - 1].value === ',')) break;

    const callee = beforeTypeArguments(tokens, open);
    if (!isWord(tokens[callee]) || NOT_A_CALLEE.test(tokens[callee].value)) {
      const calledAtOnce = /^[(.]$/.test(tokens[tokens[open].partner + 1]?.value ?? '');
      if (calledAtOnce) break;
      start = open;
      continue;
    }
    role ??= callbackRole(tokens, tokens[callee].value, open);
    start = chainStart(tokens, callee);
    if (!opensHere || !WRAPPER.test(tokens[callee].value)) {
      return { head: first, role, result: binding(tokens, start, dialect)?.name };
    }
  }
  return { head: first, role };
}
