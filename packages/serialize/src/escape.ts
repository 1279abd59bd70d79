/** Backslashes, and characters that end a line, drive a terminal, reorder text or cannot be seen. */
const UNSAFE = /[\\\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u{e0000}-\u{e007f}]/gu;
const ESCAPE = /\\(?:u\{((?:10)?[0-9a-f]{4}|[0-9a-f]{1,5})\}|(.))/g;
const LETTERS: Readonly<Record<string, string>> = { '\n': 'n', '\r': 'r', '\t': 't', '\\': '\\' };
const CHARACTERS: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

export const escapeCharacter = (character: string): string =>
  `\\${LETTERS[character] ?? `u{${character.codePointAt(0)?.toString(16)}}`}`;

/** Puts any text on one printable line, so that it cannot forge a row. Nothing is lost. */
export const escapeLine = (text: string): string => text.replace(UNSAFE, escapeCharacter);

export const unescapeLine = (line: string): string =>
  line.replace(ESCAPE, (_, hex: string | undefined, letter: string) =>
    hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (CHARACTERS[letter] ?? letter),
  );

/** For text that `escapeLine` has written. A reader who splits the row at `;` still gets the right fields. */
export const escapeSemicolons = (line: string): string => line.replaceAll(';', escapeCharacter);
