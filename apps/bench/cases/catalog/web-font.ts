import { readFileSync } from 'node:fs';
import type { PageCase } from '../harness/case.js';

const FONT = new URL(import.meta.resolve('@fontsource/bungee/files/bungee-latin-400-normal.woff2'));
const SENTENCE = 'Stories, songs and shipping news from the marsh, every night since 1995. ';

/** A headline of `sentences` in a font that is much wider than its fallback and arrives after `delay`. */
export const webFont = (display: string, delay: number, sentences: number): Partial<PageCase> => ({
  head: `<style>@font-face { font-family: Poster; src: url(/fonts/poster.woff2); font-display: ${display} }</style>`,
  hero: `<p class="lead" style="font-family: Poster, serif">${SENTENCE.repeat(sentences)}</p>`,
  routes: { '/fonts/poster.woff2': { delay, body: readFileSync(FONT) } },
});
