import { openSession } from '@tracebrief/assistant';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { call } from '../../../packages/assistant/test/shop.js';
import { PAGE_URL, readPage } from '../../../packages/trace/test/build.js';
import { gemmaTokens, o200kTokens } from '../src/tokens/tokenizers.js';

const BUDGET = 400;
const COUNTRIES = 'US DE FR CN JP BR IN EG ZA MX KR IT ES NG AU CA SE NO PE KZ'.split(' ');

const words = (language: string) => {
  const names = new Intl.DisplayNames(language, { type: 'region' });
  return COUNTRIES.map((country) => names.of(country)).join(' ');
};
const drawn = (min: number, max: number) =>
  String.fromCodePoint(...fc.sample(fc.integer({ min, max }), { seed: 1, numRuns: 200 }));

const TEXTS = {
  ...Object.fromEntries(
    'ru el hy he ar hi or th lo dz am ja zh ko vi'.split(' ').map((code) => [code, words(code)]),
  ),
  'random Cyrillic': drawn(0x410, 0x52f),
  'random kana': drawn(0x3041, 0x30f6),
  'random Han': drawn(0x4e00, 0x9fa5),
  'random Hangul': drawn(0xac00, 0xd7a3),
  'random symbols': drawn(0x2190, 0x2bff),
  'random emoji': drawn(0x1f90c, 0x1f9ff),
  'joined emoji': '👨‍👩‍👧‍👦 🏳️‍🌈 👩🏽‍💻 🇯🇵 1️⃣',
  hieroglyphs: drawn(0x13000, 0x1342e),
};

test.each(Object.entries(TEXTS))(
  'a page of %s text is within its budget, and not mostly empty',
  async (_, text) => {
    const url = `${PAGE_URL}words.js`;
    const resources = [{ url, mimeType: 'text/javascript', content: `say("${text}");\n`.repeat(40) }];
    const session = await openSession(await readPage([], { resources }), { maxTokens: BUDGET });
    const page = await call(session, 'getResourceContent', { url });
    const tokens = Math.max(gemmaTokens(page), o200kTokens(page));
    expect(tokens).toBeLessThanOrEqual(BUDGET);
    expect(tokens).toBeGreaterThan(BUDGET / 5);
  },
);
