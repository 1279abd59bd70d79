// What is private by its shape alone, wherever it stands. Every pattern here runs in linear time.
import { matches, type Span } from './spans.js';

const anyOf = (patterns: RegExp[]) => patterns.map(({ source }) => source).join('|');

const KEYS = anyOf([
  /eyJ[\w-]{14,}(?:\.[\w-]{6,}){0,4}/, // JWT, or any JSON in base64
  /(?:AKIA|ASIA)[A-Z0-9]{16}/, // AWS
  /AIza[\w-]{30,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}/, // Google
  /gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}|(?:npm|hf)_[A-Za-z0-9]{30,}/,
  /[sprw]k_(?:live|test)_\w{8,}|whsec_\w{16,}|shp(?:at|ss|ca)_\w{20,}/, // Stripe, Shopify
  /sk-(?:(?:proj|ant|or|svcacct)-[\w-]{20,}|[A-Za-z0-9]{20,})/, // model providers
  /xox[abeprs]-[\w-]{10,}|SG\.[\w-]{16,64}\.[\w-]{16,}/, // Slack, SendGrid
]);
const KEY = new RegExp(`(?:(?<![A-Za-z])|(?=eyJhbGci))(?:${KEYS})`, 'g');

const NUMBERS = anyOf([
  /(?<![)\]])\+\d(?:[ .-]?\(?\d\)?){9,14}/, // phone
  /(?:\(\d{3}\) ?|\d{3}-)\d{3}-\d{4}/,
  /\d{3}-\d\d-\d{4}/, // social security
  /[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|(?: [A-Z\d]{4}){3,7}(?: \d{1,3})?)/, // IBAN
]);
const PERSONAL_NUMBER = new RegExp(`(?<![\\w.])(?:${NUMBERS})(?!\\w|\\.\\d)`, 'g');
const CARD = /(?<![\w.]|\d )[2-6]\d{3}(?:\d{11,12}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{5})(?!\w|[ .]\d)/g;

function hasCheckDigit(card: string): boolean {
  const digits = Array.from(card.replace(/\D/g, ''), Number).reverse();
  return (
    digits.reduce((sum, digit, at) => sum + (at % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit), 0) % 10 === 0
  );
}

/** Not a package's version (`react@19.1.0`), a picture's density (`logo@2x.png`) or a file (`vue@next.js`). */
const DOMAIN =
  /@(?!v?\d+\.\d|[\d.]+x\.)(?:[\w\u00c0-\u1fff-]{1,63}\.){1,6}(?!(?:[cm]?[jt]sx?|css|json|min|map|png|jpe?g|svg|webp|gif|avif)\b)[A-Za-z\u00c0-\u1fff]{2,24}/g;
const MAILBOX = /[\w\u00c0-\u1fff][\w\u00c0-\u1fff.%+-]*$/;
const MAILBOX_LENGTH = 64;

function addresses(text: string): Span[] {
  return matches(text, DOMAIN).flatMap(([at, end]): Span[] => {
    const mailbox = MAILBOX.exec(text.slice(Math.max(0, at - MAILBOX_LENGTH), at));
    return mailbox ? [[at - mailbox[0].length, end]] : [];
  });
}

/** Well-known key formats, e-mail addresses, and phone, card and account numbers. */
export const privateShapes = (text: string): Span[] => [
  ...matches(text, KEY),
  ...(text.includes('@') ? addresses(text) : []),
  ...matches(text, PERSONAL_NUMBER),
  ...matches(text, CARD, hasCheckDigit),
];
