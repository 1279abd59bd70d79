import { openSession } from '@tracebrief/assistant';
import { diagnosisHtml } from '@tracebrief/assistant/report';
import { expect, test } from 'vitest';
import { readPage, sampleEvents, task } from '../../trace/test/build.js';
import { imageLcp, pageLoad, paint, request, until } from '../../trace/test/build-page.js';
import { openShop } from './shop.js';

const textOf = (page: string) =>
  page
    .replace(/<style>.*<\/style>/s, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, ' ');

test('the report has the vitals and the findings, and bars that follow each other to the end', async () => {
  const page = diagnosisHtml(await openShop());
  expect(textOf(page)).toMatch(/LCP 3000 ms needs improvement.*INP 320 ms.*Findings.*1\. .*Fix/);
  expect(textOf(page)).not.toMatch(/\[[eris]\d\w*\]/);

  const [picture] = /<figure.*?<\/figure>/s.exec(page)!;
  let end = 0;
  for (const [, left, width] of picture.matchAll(/margin-left:([\d.]+)%;width:([\d.]+)%/g)) {
    expect(Number(left)).toBeCloseTo(end, 1);
    end = Number(left) + Number(width);
  }
  expect(end).toBeCloseTo(100, 1);
});

test('it is redacted even from a session that is not, and loads nothing', async () => {
  const image = 'https://app.test/hero.jpg?token=sk_live_4eC39HqLyjWDarjtT1zdp7dc';
  const trace = await readPage([
    ...pageLoad(),
    ...request(image, 100, 4000, { type: 'Image', mimeType: 'image/jpeg' }),
    paint('firstContentfulPaint', 200),
    ...imageLcp(4100, image),
    until(5000),
  ]);
  const page = diagnosisHtml(await openSession(trace, { redact: false }));
  expect(page).toContain('hero.jpg');
  expect(page).not.toContain('sk_live');
  expect(page).toContain(`content="default-src 'none'`);
  expect(page).not.toMatch(/<script|<link|<img|\ssrc=|\shref=|url\(/);
});

test('the hot line is shown with its neighbours, and names and code stay text', async () => {
  const lines = [
    'function work() {',
    ...Array(20).fill('  far();'),
    '  near();',
    '  hot("</td><script>");',
    '}',
  ];
  const work = { functionName: 'work', url: 'https://app.test/work.js', lineNumber: 0, columnNumber: 13 };
  const samples = Array.from({ length: 400 }, (_, at): any => [at, ['<img src=x>', work], 23, 3]);
  const trace = await readPage([task(0, 400), ...sampleEvents([...samples, [400, []]])]);
  const files = {
    sourceMap: () => undefined,
    source: (url: string) => (url === work.url ? lines.join('\n') : undefined),
  };
  const page = diagnosisHtml(await openSession(trace, { files }));
  expect(textOf(page)).toContain('22 near(); 400 ms 23 hot("</td><script>"); 24 }');
  expect(page.match(/far\(\)/g)).toHaveLength(4);
  expect(page).not.toMatch(/<script|<img/);
});
