import { styleText } from 'node:util';

type Format = Extract<Parameters<typeof styleText>[0], string>;

/** Styles text where standard output takes colour. Given a list of formats at once, Node 20 skips that check. */
export const style = (formats: Format | Format[], text: string): string =>
  [formats].flat().reduceRight((inner, format) => styleText(format, inner, { stream: process.stdout }), text);
