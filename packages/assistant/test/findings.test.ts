import { diagnose, diagnosisMarkdown, findingMarkdown, openSession } from '@tracebrief/assistant';
import { expect, test } from 'vitest';
import {
  analysisOf,
  changing,
  doing,
  evaluating,
  fetched,
  frame,
  headingAt,
  loaded,
  SHELL,
  STYLESHEET,
  urlOf,
  WITH_HEADING,
} from '../../analysis/test/loads/page.js';
import { sampleEvents, type TestSample, task } from '../../trace/test/build.js';
import { imageLcp, input, navigationStart, request, shift } from '../../trace/test/build-page.js';

const sessionOf = async (...page: Parameters<typeof analysisOf>) =>
  openSession((await analysisOf(...page)).trace);

const slowClick = (stack: TestSample[1]) => [
  ...input('click', [1000, 1000, 1500, 1510]),
  task(1000, 500),
  ...sampleEvents([
    [1000, stack],
    [1500, []],
  ]),
];

const slowData = () => [
  ...loaded(),
  ...request('/app.js', 62, 200),
  ...evaluating('/app.js', 200),
  ...fetched('/api', 201, 3000),
  ...doing('RunMicrotasks', 3001),
  changing(3002, 'show'),
  ...headingAt(3003),
];

test('a finding says how sure it is, what it saves, and what else would help', async () => {
  const session = await sessionOf(slowData(), SHELL);
  const { findings, navigations } = diagnose(session);
  expect(findings[0]).toMatchObject({
    title: 'Likely: The content waits for /api, whose server takes 2799 ms to answer',
    kind: 'server',
    basis: 'inferred',
    saving: { metric: 'LCP', ms: 2699, text: 'LCP 3 s, about 300 ms after this' },
    location: { name: 'load', line: 5 },
    navigation: 0,
    fix: expect.stringMatching(
      /^If the first screen can do without it, do not await it.* Or else: Render it on the server/,
    ),
  });
  expect(
    navigations[0].vitals[0].path.map(({ text, ms, startMs, basis }) => [text, startMs, ms, basis]),
  ).toEqual([
    ['server for /', 10, 52, 'observed'],
    ['/app.js', 62, 139, 'observed'],
    ['server for /api', 201, 2812, 'inferred'],
  ]);
  expect(findingMarkdown(session, 0)).toContain('**Saves:** LCP 3 s, about 300 ms after this.');
});

test('the opening context has the path once, in one line', async () => {
  const pathLines = async (...page: Parameters<typeof analysisOf>) =>
    (await sessionOf(...page))
      .brief()
      .split('\n')
      .filter((line) => line.includes(' path: '));
  expect(await pathLines(slowData(), SHELL)).toEqual([
    expect.stringMatching(/^ LCP path: server for \/ \[r0\] 52 ms > .* ~ show /),
  ]);
  // One function takes 500 of these 510 ms, so its chain says as much.
  expect(await pathLines(slowClick(['onClick']))).toEqual([]);
  const shared = [
    ...input('click', [1000, 1000, 1500, 1510]),
    task(1000, 500),
    ...sampleEvents([
      [1000, ['onClick']],
      [1300, ['track']],
      [1500, []],
    ]),
  ];
  expect(await pathLines(shared)).toEqual([expect.stringMatching(/^INP path: processing: onClick 510 ms/)]);
});

test('a projected finding is marked as one', async () => {
  const image = request('/hero.jpg', 62, 72, { type: 'Image', bytes: 1_800_000 });
  const { findings, navigations } = diagnose(
    await sessionOf(
      [...loaded(), ...image, ...frame(80), ...imageLcp(90, urlOf('/hero.jpg'))],
      '<img src="/hero.jpg">',
    ),
  );
  expect([findings[0].title, findings[0].basis]).toEqual([
    'Projected for a slow phone: /hero.jpg (1.8 MB) takes 10000 ms to download',
    'projected',
  ]);
  expect(navigations[0].projectedLcpMs).toBeCloseTo(11_172, -1);
});

test('a shift is told by what moved, and how far', async () => {
  const moved = {
    impacted_nodes: [{ node_id: 1, debug_name: 'MAIN', old_rect: [0, 0, 9, 9], new_rect: [0, 200, 9, 9] }],
  };
  const [finding] = diagnose(
    await sessionOf([task(990, 5), changing(991, 'addBanner'), shift(1000, 0.3, moved)]),
  ).findings;
  expect([finding.title, finding.effects, finding.chain.map(({ text }) => text), finding.saving]).toEqual([
    'addBanner (/app.js:5) inserts or enlarges content after the page is shown, and moves it',
    ['0.3 of CLS 0.3 in 1 shift'],
    ['addBanner (/app.js:5) changes the page', 'MAIN moves 200 px down'],
    null,
  ]);
});

test('the middle of a long path is folded, and it still adds up', async () => {
  const imports = Array.from({ length: 30 }, (_, at) =>
    request(`/${at}.css`, 62 + at * 100, 162 + at * 100, { ...STYLESHEET, from: at ? `/${at - 1}.css` : '' }),
  );
  const { navigations, findings } = diagnose(
    await sessionOf([...loaded(), ...imports.flat(), ...headingAt(3062)], WITH_HEADING),
  );
  const { path, value } = navigations[0].vitals[0];
  expect([path.length, path[10]]).toMatchObject([21, { text: '11 more steps', ms: 1100, kind: 'more' }]);
  expect(path.reduce((sum, { ms }) => sum + ms, 0)).toBeCloseTo(value);
  expect(findings[0].title).toBe(
    'The stylesheet /0.css and a chain of 29 @imports behind it block rendering for 3000 ms',
  );
});

test('a report stays short with 300 navigations', async () => {
  const loads = Array.from({ length: 300 }, (_, at) => [
    navigationStart(100 + at * 90, { id: `L${at}`, url: urlOf(`/page/${at}`) }),
    ...headingAt(150 + at * 90, { navigationId: `L${at}` }),
  ]);
  const markdown = diagnosisMarkdown(await sessionOf(loads.flat()));
  expect(markdown).toContain('296 more navigations');
  expect(markdown.length).toBeLessThan(2000);
});

test('the opening context leads with the findings, and the annotation focus has none', async () => {
  const session = await sessionOf(slowClick(['onClick']));
  expect(session.brief().split('\n').slice(2, 4)).toEqual([
    'Findings, worst first:',
    '1. problem: onClick (/app.js:1) runs for 500 ms',
  ]);
  expect(session.brief({ type: 'annotation', key: 'e0' })).not.toContain('Findings');
});

test('in Markdown, a name from the trace cannot become markup', async () => {
  const markdown = diagnosisMarkdown(await sessionOf(slowClick(['`\n# <img src=x> [a](b)'])));
  const outsideCode = markdown.replace(/`[^`\n]*`/g, '');
  expect(outsideCode).not.toMatch(/<img|\]\(|`/);
  expect(markdown.match(/^#+ /gm)).toEqual(['# ', '## ']);
  expect(markdown).toMatch(/No model was used\.$/);
});

test('beside a problem, a small note is only counted', async () => {
  // 150 ms is under a quarter of the problem's 1000.
  const samples = sampleEvents([
    [1000, ['slow']],
    [2000, []],
    [4000, ['other']],
    [4150, []],
  ]);
  const brief = (await sessionOf([task(1000, 1000), task(4000, 150), ...samples])).brief();
  expect(brief).toContain('+1 smaller finding');
  expect(brief).not.toContain('other');
});
