// What the name of a variable, field or parameter says about its value.

/** Words that may name a credential, but also ordinary things: a React key, a login session's route. */
const SUSPECT_WORDS =
  'secret|passw(?:or)?d|passphrase|passcode|pwd|token|key|auth|credential|bearer|session|sessid|cookie|[cx]srf|jwt|nonce|signature|hmac|licen[cs]e|dsn';
const PERSONAL_WORDS =
  '(?:first|last|full|given|family|sur|user|customer)[_-]?name|user[_-]?(?:id|hash|login)|phone(?:[_-]?number)?|(?:street|home|billing|shipping|ip)[_-]?address|birth[_-]?(?:date|day)|date[_-]?of[_-]?birth|(?:card|account)[_-]?number|iban';

/** Finds the names that `isSuspectName` and `isSecretName` are asked about. */
export const NAME_WORDS = `${SUSPECT_WORDS}|${PERSONAL_WORDS}`;

const SUSPECT_NAME = new RegExp(
  `${NAME_WORDS}|(?:^|[_-])(?:code|sig|sid|otp|pin|pass|pw|state|ssn|cvv|zip)$`,
  'i',
);
const SECRET_NAME = new RegExp(
  `(?:secret|passw(?:or)?d|passphrase|passcode|pwd|token|authorization|credentials?|cookie|[cx]srf|jwt|(?:api|access|secret|private|signing|encryption|license|auth|master)[_-]?key|sess(?:ion)?[_-]?id|${PERSONAL_WORDS})\\d*$`,
  'i',
);

export const isSuspectName = (name: string): boolean => SUSPECT_NAME.test(name);

/** A name whose value is a credential or personal, whatever it looks like. */
export const isSecretName = (name: string): boolean => SECRET_NAME.test(name);
