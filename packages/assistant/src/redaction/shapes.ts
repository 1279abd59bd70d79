/** What a credential looks like, by its name or by its value. Every pattern here runs in linear time. */

/** A half-open range of characters to hide. */
export type Span = readonly [start: number, end: number];

/** Words that may name a credential, but also ordinary things: a React key, a login session's route. */
export const SUSPECT_WORDS =
  'secret|passw(?:or)?d|passphrase|passcode|pwd|token|key|auth|credential|bearer|session|sessid|cookie|[cx]srf|jwt|nonce|signature|licen[cs]e|dsn';

const SUSPECT_NAME = new RegExp(`${SUSPECT_WORDS}|(?:^|[_-])(?:code|sig|sid|otp|pin|pass|pw|state)$`, 'i');
const SECRET_NAME =
  /(?:secret|passw(?:or)?d|passphrase|passcode|pwd|token|authorization|credentials?|cookie|[cx]srf|jwt|(?:api|access|secret|private|signing|encryption|license|auth|master)[_-]?key|sess(?:ion)?[_-]?id)\d*$/i;

export const isSuspectName = (name: string): boolean => SUSPECT_NAME.test(name);

/** A name whose value is a credential whatever it looks like. */
export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);

/** Already hidden, and perhaps numbered or shortened since. */
export const isMasked = (value: string): boolean => /^(?:\*{3}|\*+(?!\w))/.test(value);

const KEY_SHAPES = [
  /eyJ[\w-]{14,}(?:\.[\w-]{6,}){0,4}/, // JWT, or any JSON in base64
  /(?:AKIA|ASIA)[A-Z0-9]{16}/, // AWS
  /AIza[\w-]{30,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}/, // Google
  /gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}|(?:npm|hf)_[A-Za-z0-9]{30,}/,
  /[sprw]k_(?:live|test)_\w{8,}|whsec_\w{16,}|shp(?:at|ss|ca)_\w{20,}/, // Stripe, Shopify
  /sk-(?:(?:proj|ant|or|svcacct)-[\w-]{20,}|[A-Za-z0-9]{20,})/, // model providers
  /xox[abeprs]-[\w-]{10,}|SG\.[\w-]{16,64}\.[\w-]{16,}/, // Slack, SendGrid
];
const KEY_SHAPE = new RegExp(
  `(?:(?<![A-Za-z])|(?<=%[23][A-F])|(?=eyJhbGci))(?:${KEY_SHAPES.map((shape) => shape.source).join('|')})`,
  'g',
);

/** JWTs and the key formats of well-known services, wherever they stand. */
export function keyShapes(text: string): Span[] {
  return Array.from(text.matchAll(KEY_SHAPE), ({ index, 0: key }) => [index, index + key.length]);
}

/** Whether a run of letters and digits breaks into pieces too short to be words. */
export function looksRandom(run: string): boolean {
  const sample = run.slice(0, 64);
  const pieces = sample.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  return sample.length < pieces.length * (/\d/.test(sample) ? 4 : 2.6);
}

/** Whether a string with no name to go by (a minifier drops names) reads as a key rather than as words. */
export function isOpaque(value: string): boolean {
  if (!/[A-Za-z]/.test(value)) return false;
  // Bundlers' content hashes are hex too, but shorter than keys and UUIDs.
  if (/^[\da-f-]+$/.test(value)) return value.length >= 24;
  const isSerial = /^[A-Z\d_-]+$/.test(value) && /\d$|\d{3}/.test(value);
  return isSerial || (value.match(/[A-Za-z\d]{16,}/g) ?? []).some(looksRandom);
}

/** Replaces each span, overlapping ones as one. */
export function hide(text: string, spans: Span[], mask: (secret: string) => string): string {
  spans.sort((a, b) => a[0] - b[0]);
  let result = '';
  let done = 0;
  for (let i = 0; i < spans.length; ) {
    let [start, end] = spans[i];
    for (i++; i < spans.length && spans[i][0] <= end; i++) end = Math.max(end, spans[i][1]);
    result += text.slice(done, start) + mask(text.slice(start, end));
    done = end;
  }
  return result + text.slice(done);
}
