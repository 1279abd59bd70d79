const CONTROL = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;

/** Spells out the characters that could drive a terminal, as JSON would, so JSON text keeps its meaning. */
export const printable = (text: string): string =>
  text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A result, on stdout. To add colour, pass each piece through `printable` and write to stdout directly. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export const printJson = (value: unknown): void => print(JSON.stringify(value, null, 2));

/** One line on stderr. */
export function warn(message: string): void {
  process.stderr.write(`tracebrief: ${printable(message.trim().replace(/\r?\n\s*/g, ' '))}\n`);
}
