import { isSecretName, isSuspectName, NAME_WORDS } from './names.js';
import { looksRandom } from './randomness.js';
import { isMasked, type Span } from './spans.js';

/** The end of a suspect name, then whatever gives it a value: `:`, `=`, `===`, `||`, `: string =`, `",`. */
const ASSIGNMENT = new RegExp(
  `((?:${NAME_WORDS})[\\w-]{0,30})(\\\\?["']\\s?,|(?:\\\\?["']\\]?)?[ \\t]{0,20}(?:: ?string ?=|:|[!=]?==?>?|\\|\\||\\?\\?| is ))\\s{0,40}`,
  'gi',
);
const QUOTED = /(\\?["'`])((?:[^\\\n]|\\.){0,4000}?)\1/y;
const BARE = /[^\s"'`&,;<>(){}[\]\\]{1,4000}/y;
/** Values that ordinary code sets beside such names. */
const KEYWORD =
  /^(?:string|object|number|function|boolean|undefined|null|true|false|include|omit|same-origin|text|password|Bearer ?|Basic ?)?$/;
/** In `"token=" + token + "&"` the first quote closes a string, and what follows it is code. */
const BETWEEN_STRINGS = /^(?:\s?[+,)]|\.concat\()/;
const CAMEL_CASE = /^[A-Za-z][a-z]+\d*(?:[A-Z][a-z]+\d*)+$/;
/** A React key, such as `product-row-12`. */
const NUMBERED_WORDS = /^(?:[a-z]+[_-])+\d{1,3}$/;
const INTERPOLATED = /\$\{|^\$$/;
const OPEN_COMMENT = /(?:(?:^|[\s;])(?:\/\/|# )|\/\*(?!.*\*\/)|<!--|^\s*\* ).*$/;

/** Values that are assigned to, compared with or listed after the name of a credential or a personal detail. */
export function namedValues(text: string): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: match, 1: nameEnd, 2: operator } of text.matchAll(ASSIGNMENT)) {
    const before = text.slice(Math.max(0, index - 120), index);
    const line = before.slice(before.lastIndexOf('\n') + 1);
    const nameStart = /[\w-]*$/.exec(line.slice(-30))?.[0] ?? '';
    const lead = line.slice(0, line.length - nameStart.length);

    const at = index + match.length;
    const quoted = matchAt(QUOTED, text, at);
    const value = quoted?.[2] ?? matchAt(BARE, text, at)?.[0] ?? '';
    if (KEYWORD.test(value) || isMasked(value) || INTERPOLATED.test(value)) continue;

    const start = at + (quoted?.[1].length ?? 0);
    const end = start + value.length;
    const named = isSecretName(nameStart + nameEnd) && !operator.endsWith(',');
    // Under a name that is only suspect, such as `key`, the value has to look the part as well.
    const suspect =
      named ||
      (/^\S{8,}$/.test(value) && (/\d/.test(value) ? !NUMBERED_WORDS.test(value) : looksRandom(value)));
    const isLiteral = quoted ? !BETWEEN_STRINGS.test(value) : isBareLiteral(lead, operator, value, text[end]);
    if (suspect && isLiteral) spans.push([start, end]);
  }
  return spans;
}

/** Whether a value with no quotes is data. In code it is an expression, such as `token: user.token`. */
function isBareLiteral(lead: string, operator: string, value: string, next: string | undefined): boolean {
  const inQuery = operator === '=' && /(?:["'`?#]|[^&]&)$/.test(lead);
  if (inQuery || (operator !== ' is ' && OPEN_COMMENT.test(lead))) return true;
  if (next === '(' || !/^[\w+/-]{4,}=*$/.test(value)) return false;
  // A number after a plain colon is a measurement, as in `/api/token: 1200 ms`.
  if (!/[A-Za-z]/.test(value)) return operator !== ':';
  return looksRandom(value) || (/\d/.test(value) && !CAMEL_CASE.test(value));
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** `<meta name="csrf" content="…">` and hidden or password inputs, in a template or a component. */
export function tagValues(text: string): Span[] {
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
