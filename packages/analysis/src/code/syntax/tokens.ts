import jsTokens from 'js-tokens';

/** A token that is not white space or a comment. */
export interface Token {
  readonly type: string;
  readonly value: string;
  readonly offset: number;
  readonly startsLine: boolean;
  /** The index of the bracket that is open around it, or -1. */
  readonly parent: number;
  /** For a bracket, the index of its other half. Otherwise its own index. */
  partner: number;
}

export interface Dialect {
  readonly jsx: boolean;
  /** TypeScript or Flow. */
  readonly typed: boolean;
}

const SKIPPED = new Set(['WhiteSpace', 'SingleLineComment', 'MultiLineComment', 'HashbangComment']);
const OPENER_OF: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };
/** The `<` of `<T,>(`, `<T extends` or `<T>(`, which the tokenizer would take for an element that never closes. */
const TYPE_PARAMETERS = /(?<![\w$])<(?=\w+(?:,|\s+extends\s)|(?:[A-Z]|T[A-Z]\w*)>\()([^>\n]{0,200})>/g;

const isPunctuator = (type: string) => type === 'Punctuator' || type === 'JSXPunctuator';

export const isWord = (token: Token | undefined): boolean =>
  token?.type === 'IdentifierName' || token?.type === 'PrivateIdentifier';

export function tokenize(code: string, { jsx, typed }: Dialect): Token[] {
  const text = jsx && typed ? code.replace(TYPE_PARAMETERS, (match) => ' '.repeat(match.length)) : code;
  const tokens: Token[] = [];
  let offset = 0;
  let startsLine = true;
  let open = -1;
  for (const { type, value } of jsTokens(text, { jsx: jsx as true })) {
    if (type === 'LineTerminatorSequence') startsLine = true;
    else if (!SKIPPED.has(type)) {
      const index = tokens.length;
      const bracket = isPunctuator(type) ? value : '';
      let partner = index;
      const closes =
        type === 'TemplateTail'
          ? tokens[open]?.type === 'TemplateHead'
          : open >= 0 && OPENER_OF[bracket] === tokens[open].value;
      if (closes) {
        partner = open;
        tokens[open].partner = index;
        open = tokens[open].parent;
      }
      // The text between JSX tags could pass for any other token.
      tokens.push({
        type,
        value: type === 'JSXText' ? '' : value,
        offset,
        startsLine,
        parent: open,
        partner,
      });
      if (bracket === '(' || bracket === '[' || bracket === '{' || type === 'TemplateHead') open = index;
      startsLine = false;
    }
    offset += value.length;
  }
  return tokens;
}

/** How far a search for the other end of a type may go, so that odd input costs linear time. */
export const MAX_TYPE_TOKENS = 60;

/** The token before `index`, stepping over type arguments as in `useMemo<Row[]>(`. */
export function beforeTypeArguments(tokens: readonly Token[], index: number): number {
  let depth = 0;
  for (let at = index - 1, steps = 0; at >= 0 && steps < MAX_TYPE_TOKENS; at--, steps++) {
    const { value, partner } = tokens[at];
    if (/^>+$/.test(value)) depth += value.length;
    else if (depth === 0) return at;
    else if (value === '<') depth--;
    else if (value === ';' || partner > at) break;
    at = partner;
  }
  return index - 1;
}
