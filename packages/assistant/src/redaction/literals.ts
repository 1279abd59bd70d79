import {
  isMasked,
  isOpaque,
  isSecretName,
  isSuspectName,
  keyShapes,
  type Span,
  SUSPECT_WORDS,
} from './shapes.js';

/** Credentials in code, markup, JSON or prose, URLs aside. */
export function textSecrets(text: string): Span[] {
  return [
    keyShapes(text),
    namedValues(text),
    tagValues(text),
    captures(text, /["'`]([\w+/=-]{12,})(?=\\?["'`])/g, isOpaque),
    captures(text, /\b(?:Bearer|Basic) ([\w.~+/=-]{6,})/g, (value) => !/^[A-Za-z][a-z]+\.?$/.test(value)),
    captures(text, /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----([\w\s+/=\\]+)/g, () => true),
  ].flat();
}

/** The group that ends each match, where it passes the test. */
function captures(text: string, pattern: RegExp, test: (value: string) => boolean): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: match, 1: value } of text.matchAll(pattern)) {
    if (test(value)) spans.push([index + match.length - value.length, index + match.length]);
  }
  return spans;
}

/** The end of a suspect name, then whatever gives it a value: `:`, `=`, `===`, `||`, `: string =`, `",`. */
const ASSIGNMENT = new RegExp(
  `((?:${SUSPECT_WORDS})[\\w-]{0,30})(\\\\?["']\\s?,|(?:\\\\?["']\\]?)?[ \\t]{0,20}(?:: ?string ?=|:|[!=]?==?>?|\\|\\||\\?\\?| is ))\\s{0,40}`,
  'gi',
);
const QUOTED = /(\\?["'`])((?:[^\\\n]|\\.){0,4000}?)\1/y;
const BARE = /[^\s"'`&,;<>(){}[\]\\]{1,4000}/y;
/** Values that ordinary code sets beside such names. */
const KEYWORD =
  /^(?:string|object|number|function|boolean|undefined|null|true|false|include|omit|same-origin|text|password|Bearer ?|Basic ?)?$/;
const OPEN_COMMENT = /(?:(?:^|[\s;])(?:\/\/|# )|\/\*(?!.*\*\/)|<!--|^\s*\* ).*$/;

/** Values that are assigned to, compared with or listed after the name of a credential. */
export function namedValues(text: string): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: match, 1: nameEnd, 2: operator } of text.matchAll(ASSIGNMENT)) {
    const before = text.slice(Math.max(0, index - 120), index);
    const line = before.slice(before.lastIndexOf('\n') + 1);
    const nameStart = /[\w-]*$/.exec(line.slice(-30))?.[0] ?? '';
    const lead = line.slice(0, line.length - nameStart.length);
    const certain = isSecretName(nameStart + nameEnd) && !operator.endsWith(',');

    const at = index + match.length;
    const quoted = matchAt(QUOTED, text, at);
    const value = quoted?.[2] ?? matchAt(BARE, text, at)?.[0] ?? '';
    if (KEYWORD.test(value) || isMasked(value) || value.includes('${')) continue;

    const mixed = value.length >= 8 && /\d/.test(value) && !/\s/.test(value);
    let secret: boolean;
    // In `"token=" + token + "&"` the quote closes a string and what follows is code.
    if (quoted) secret = (certain || mixed) && !/^\s?[+,)]|^\.concat\(/.test(value);
    else if (operator === '=' && /(?:["'`?#]|[^&]&)$/.test(lead)) secret = certain || mixed;
    else if (operator !== ' is ' && OPEN_COMMENT.test(lead)) secret = certain || mixed;
    // Anywhere else a bare value is usually an expression, such as `token: user.token`.
    else
      secret =
        (mixed && /^[\w+/-]+=*$/.test(value) && (certain || isOpaque(value))) ||
        (certain && /^\d{4,}$/.test(value));

    const start = at + (quoted?.[1].length ?? 0);
    if (secret) spans.push([start, start + value.length]);
  }
  return spans;
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** `<meta name="csrf" content="…">` and hidden or password inputs. */
function tagValues(text: string): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: tag } of text.matchAll(/<(?:meta|input)\s[^<>]*/gi)) {
    const name = /\s(?:name|id|property)=\\?["']?([\w:.-]+)/i.exec(tag)?.[1] ?? '';
    const isPrivate = /\stype=\\?["']?(?:hidden|password)/i.test(tag);
    if (!isPrivate && (!isSuspectName(name) || /keywords|author$/i.test(name))) continue;
    const value = /\s(?:content|value)=(?:\\?"([^"\\]+)|'([^']+)|([^\s"'\\]+))/i.exec(tag);
    const secret = value?.[1] ?? value?.[2] ?? value?.[3];
    if (!value || !secret || isMasked(secret)) continue;
    const end = index + value.index + value[0].length;
    spans.push([end - secret.length, end]);
  }
  return spans;
}
