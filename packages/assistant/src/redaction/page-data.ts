// A server writes a visitor's data into a document's scripts, and code puts it in the details of its timings.
// No shape tells a name or a note from other text, so there a value passes only if it is known to be code.
import jsTokens from 'js-tokens';
import { isSuspectName } from './names.js';
import { MASK, type Span } from './spans.js';

/** Properties of elements, styles, options and DevTools' custom tracks. */
const CODE_KEY =
  /^(?:type|kind|rel|as|mode|method|phase|action|op|operation(?:Name)?|event|component(?:Name)?|status|class(?:Name)?|selector|loading|decoding|(?:fetch)?priority|crossOrigin|media|cache|credentials|behavior|display|position|visibility|overflow|transform|transition|animation|easing|fill|background|cssText|color|track(?:Group)?|dataType|tooltipText|rootMargin|locale|lang|currency|style)$/i;
const CODE_VALUE_LENGTH = 120;
/** A constant, a length or a colour, or a URL, which has rules of its own. */
const CODE_VALUE =
  /^(?:.?|[A-Z]+(?:_[A-Z\d]+)+|-?[\d.]{1,6}(?:px|r?em|%|v[wh]|m?s)|#[\da-f]{3,8}|(?:https?:\/|\.{0,2})\/[\w@.][^\s"]*)$/;
const PERSONAL_NUMBER_KEY =
  /(?:^|[a-z_])(?:Id|ID)$|(?:^|_)id$|^(?:uid|user|account|card|lat|lng|lon|latitude|longitude|balance|salary|age|dob)$/;
const JSON_INSIDE = /(?:"|\\u0022|\\x22|%22|&quot;)(?::|%3A)/i;
const PROPER_NAME = /\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}/u;
/** An object or array of nothing but literals is data from this length on, keys and all. */
const DATA_LENGTH = 160;

const isCodeValue = (key: string, value: string) =>
  CODE_VALUE.test(value) ||
  (CODE_KEY.test(key) && value.length <= CODE_VALUE_LENGTH && !JSON_INSIDE.test(value));

const isCodeNumber = (key: string, digits: string) =>
  /^\d?$/.test(digits) || !(/^\d{9}/.test(digits) || PERSONAL_NUMBER_KEY.test(key) || isSuspectName(key));

const isCodeArgument = (value: string) =>
  CODE_VALUE.test(value) ||
  !(value.length > CODE_VALUE_LENGTH || JSON_INSIDE.test(value) || PROPER_NAME.test(value));

interface Bracket {
  readonly start: number;
  /** The name that an array's items are values of. */
  readonly key: string | undefined;
  isData: boolean;
}

/** The data among the code of a document's script. */
export function scriptData(code: string): Span[] {
  const spans: Span[] = [];
  const open: Bracket[] = [];
  const recent = ['', '', ''];
  let end = 0;
  let pendingName = false;
  for (const { type, value } of jsTokens(code)) {
    const start = end;
    end += value.length;
    if (/WhiteSpace|LineTerminator|Comment/.test(type)) continue;
    const [beforeName, name, operator] = recent;
    const inner = open.at(-1);
    const isAssigned = operator === '=' || (operator === ':' && /^[{,]$/.test(beforeName));
    const key = isAssigned
      ? name.replace(/^["']|["']$/g, '')
      : /^[[,]$/.test(operator)
        ? inner?.key
        : undefined;

    // A name is a key if a colon follows it, and else it is code.
    const isCode = (pendingName && value !== ':') || (type === 'Punctuator' && !/^[[\]{},:!-]$/.test(value));
    if (inner && isCode) inner.isData = false;
    pendingName = type === 'IdentifierName' && !/^(?:true|false|null|undefined)$/.test(value);

    if (type === 'StringLiteral' || type.includes('Template')) {
      const textEnd = end - (value.endsWith('${') ? 2 : 1);
      const text = code.slice(start + 1, textEnd);
      if (!(key === undefined ? isCodeArgument(text) : isCodeValue(key, text)))
        spans.push([start + 1, textEnd, 'data']);
    } else if (type === 'NumericLiteral') {
      if (key !== undefined && !isCodeNumber(key, value)) spans.push([start, end]);
    } else if (/^[[{(]$/.test(value)) {
      open.push({ start: end, key: value === '[' ? key : undefined, isData: value !== '(' });
    } else if (inner && /^[\]})]$/.test(value)) {
      open.pop();
      if (inner.isData && start - inner.start > DATA_LENGTH) spans.push([inner.start, start, 'data']);
      if (!inner.isData && open.length > 0) open[open.length - 1].isData = false;
    }
    recent.shift();
    recent.push(value);
  }
  return spans;
}

const DETAIL_DEPTH = 8;

/** The JSON of a user timing's `detail`, with its keys, its measurements and what names code. */
export function timingDetail(json: string, redact: (text: string) => string): string {
  function kept(value: unknown, key: string, depth: number): unknown {
    if (typeof value === 'string')
      return isCodeValue(key, value) && !isSuspectName(key) ? redact(value) : MASK;
    if (typeof value === 'number') return isCodeNumber(key, String(value)) ? value : MASK;
    if (typeof value !== 'object' || value === null) return value;
    if (depth > DETAIL_DEPTH) return MASK;
    if (!Array.isArray(value))
      return Object.fromEntries(
        Object.entries(value).map(([name, item]) => [redact(name), kept(item, name, depth + 1)]),
      );
    // DevTools lists a custom track's `properties` as pairs of a name and a value.
    if (key === 'properties' && typeof value[0] === 'string')
      return [redact(value[0]), kept(value[1], value[0], depth + 1)];
    return value.map((item) => kept(item, key, depth + 1));
  }
  try {
    return JSON.stringify(kept(JSON.parse(json), '', 0));
  } catch {
    return MASK;
  }
}
