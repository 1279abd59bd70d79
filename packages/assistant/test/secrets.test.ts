// Plants secrets of random shapes all over a recording, and looks for any part of one in all that can leave.
import { openSession } from '@tracebrief/assistant';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { complete, instant, PAGE_URL, readPage, sampleEvents, task } from '../../trace/test/build.js';
import {
  imageLcp,
  input,
  navigationStart,
  paint,
  request,
  shift,
  until,
} from '../../trace/test/build-page.js';
import { measure, openShop } from './shop.js';
import { everyReply, everyReport, exported } from './sweep.js';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
const DIGITS = '0123456789';
const HEX = `${DIGITS}abcdef`;
const BASE62 = LOWER + UPPER + DIGITS;

interface Secret {
  text: string;
  /** The part that must not show, if not all of it. */
  core?: string;
}

/** `below(n)` draws evenly, as a token's maker does. */
function secretMaker(below: (limit: number) => number) {
  const draw = (alphabet: string, length = 22 + below(43)) =>
    Array.from({ length }, () => alphabet[below(alphabet.length)]).join('');
  const word = () => Array.from({ length: 5 }, () => draw('bdfgklmnprstv', 1) + draw('aeiou', 1)).join('');
  const around = (before: string, core: string, after = '') => ({ text: before + core + after, core });
  const shapes: (() => Secret)[] = [
    ...[HEX, HEX.toUpperCase(), BASE62, `${BASE62}-_`, LOWER + DIGITS, `${UPPER}234567`, LOWER + UPPER].map(
      (alphabet) => () => ({ text: draw(alphabet) }),
    ),
    () => around('', draw(`${BASE62}+`), '='),
    () => ({ text: [8, 4, 4, 4, 12].map((length) => draw(HEX, length)).join('-') }),
    () => around(`${word().slice(0, 4)}_live_`, draw(BASE62)),
    () => around('eyJhbGciOiJIUzI1NiJ9.', `${draw(BASE62)}.${draw(BASE62)}`),
    () => around('', word(), `@${word()}.example`),
    () => around('+44', draw(DIGITS, 10)),
  ];
  return { shaped: () => shapes[below(shapes.length)](), word };
}

const ESCAPES = [
  (json: string) => JSON.stringify(json),
  (json: string) => `"${encodeURIComponent(json)}"`,
  (json: string) => `'${json.replaceAll('"', '\\u0022')}'`,
  (json: string) => `'${json.replaceAll('"', '&quot;')}'`,
];

async function recording(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 8000 });
  const below = (limit: number) => numbers.pop()! % limit;
  const make = secretMaker(below);
  const planted: string[] = [];
  const pick = <Item>(items: Item[]) => items[below(items.length)];
  /** Anywhere, by its shape. */
  const secret = () => {
    const { text, core = text } = make.shaped();
    planted.push(core);
    return text;
  };
  /** Only its place gives it away. */
  const plain = () => planted[planted.push(make.word()) - 1];
  const either = () => pick([secret, plain])();
  const inUrl = () => pick([encodeURIComponent, String])(secret());
  const path = (file: string) =>
    pick([
      () => `/${inUrl()}/${file}`,
      () => `/a/exp=1~sig=${either()}/${file}`,
      () => `/${file}?${pick(['q', 'next', 'token'])}=${encodeURIComponent(either())}`,
      () => `/${file}?${pick(['v', 'action', 'url'])}=${inUrl()}`,
      () => `/${file}?${inUrl()}`,
      () => `/${file}?variables=${encodeURIComponent(JSON.stringify({ a: either() }))}`,
      () => `/i/${file}?url=${encodeURIComponent(`/${inUrl()}/a.png`)}`,
    ])();
  const url = (file: string) => new URL(path(file), PAGE_URL).href;
  const statement = () =>
    pick([
      () => `use("${secret()}");`,
      () => `/* ask ${secret()} */`,
      () => `const ${pick(['apiKey', 'password', 'lastName'])} = '${either()}';`,
      () => `load(${pick(ESCAPES)(JSON.stringify({ token: either() }))});`,
      () => `fetch("${path('rows')}");`,
      () => `at("${pick(['/Users/', '/home/', 'C:\\\\Users\\\\'])}${plain()}/app");`,
    ])();
  const markup = () =>
    pick([
      () => `<p data-user="${either()}" title=${either()}>${either()}</p>`,
      () => `<input name=a value='${either()}'><textarea>${either()}</textarea>`,
      () => `<meta name=user content="${either()}"><!-- ${either()} -->`,
      () => `<a id="${secret()}" href="${path('go')}"></a>`,
      () => `<script type="application/json">{"${either()}":"${either()}"}</script>`,
      () =>
        `<script>state={a:{b:["${either()}"]}};push(${pick(ESCAPES)(JSON.stringify({ a: either() }))})</script>`,
    ])();
  const several = (one: () => string) => Array.from({ length: 4 }, one).join(pick(['', '\n']));

  const page = `${url('account')}#/${inUrl()}`;
  const [script, mapped, image] = ['app.js', 'ui.js', 'hero.png'].map(url);
  const body = () => `function work(){${several(statement)}}`;
  const [code, inline] = [body(), `function work(){me="${either()}";${statement()}}`];
  const source = `${pick(['/Users', '../../home', 'file:///Users'])}/${plain()}/shop/src/ui.js`;
  const frame = (at: string, columnNumber = 13) => ({
    functionName: 'work',
    url: at,
    scriptId: at.length,
    lineNumber: 0,
    columnNumber,
  });
  const stackTrace = [{ ...frame(script), lineNumber: 1, columnNumber: 20 }];
  const nodeName = `IMG id='${secret()}' class='hero'`;
  const headers = {
    location: path('next'),
    link: `<${path('a.css')}>`,
    'x-user': either(),
    'server-timing': `db;desc="${either()}"`,
  };
  const detail = JSON.stringify({ who: either(), [secret()]: 1, type: secret() });
  const html = `<b>${plain()}</b><script>${inline}</script>${several(markup)}`;
  const inlineFrame = frame(page.split('#')[0], html.indexOf('(){'));
  const events = [
    navigationStart(10, { url: page }),
    ...request(page, 12, 900, { id: 'N1', type: 'Document', mimeType: 'text/html', headers }),
    ...request(script, 910, 1500, { id: '1', send: { renderBlocking: 'blocking' } }),
    ...request(image, 2000, 4000, { id: '2', type: 'Image', bytes: 900_000 }),
    ...request(`/api/${inUrl()}`, 1600, 3900, {
      id: '3',
      type: 'Fetch',
      bytes: 800_000,
      send: { stackTrace },
    }),
    paint('firstContentfulPaint', 1600),
    ...imageLcp(4100, image, { nodeName }),
    shift(4200, 0.4, {
      impacted_nodes: [{ node_id: 4, debug_name: nodeName, old_rect: [0, 0, 9, 9], new_rect: [0, 9, 9, 9] }],
    }),
    task(5000, 900),
    complete('EventDispatch', 5000, 890, { type: 'click' }),
    complete('FunctionCall', 5000, 300, stackTrace[0]),
    ...sampleEvents([
      [5000, [frame(script)], 1, 30],
      [5300, [frame(mapped)]],
      [5600, [inlineFrame], 1, inlineFrame.columnNumber + 5],
      [5890, []],
    ]),
    ...input('click', [4990, 5000, 5890, 5910]),
    ...measure(`load ${secret()}`, 5010, 5200).map((event) => ({ ...event, args: { detail } })),
    ...measure(`GET ${path('me')}`, 5300, 5400),
    instant('TimeStamp', 5500, { name: secret(), track: secret(), note: either() }),
    instant(`Navigation: ${page}`, 20, { user: either() }, { cat: 'navigation' }),
    instant('CommitLoad', 905, { frame: 'F2', parent: 'F1', name: either(), url: url('frame') }),
    instant('ScriptCatchup', 1500, { scriptId: script.length, url: script }, { cat: 'rundown' }),
    instant('ScriptCatchup', 1500, { scriptId: script.length, sourceText: code }, { cat: 'rundown' }),
    until(6000),
  ];
  const sourceMap = { version: 3, sources: [source], sourcesContent: [body()], mappings: 'AAAA,aAAa' };
  const trace = await readPage(events, {
    resources: [{ url: page, mimeType: 'text/html', content: html }],
    sourceMaps: [{ url: mapped, sourceMapUrl: url('ui.js.map'), sourceMap }],
    modifications: { annotations: { entryLabels: [{ entry: 'r-5', label: `ask ${secret()}` }] } },
    command_line: either(),
  });
  return { trace, planted };
}

/** A reply may shorten a secret, so any ten characters of one count. */
const leaksIn = (text: string, planted: string[]) =>
  planted.filter((secret) =>
    Array.from({ length: secret.length - 9 }, (_, at) => secret.slice(at, at + 10)).some((part) =>
      text.includes(part),
    ),
  );

const countTokens = (text: string) => text.length / 3;

test('no secret of any shape leaves in a reply, a report, a label or an export', async () => {
  const base = await openShop();
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => {
      const { trace, planted } = await recording(seed);
      const session = await openSession(trace, { countTokens });
      const shown = [
        await everyReply(session),
        everyReport(session, base),
        exported(session),
        exported(session, { sources: true }),
      ].join('\n');
      expect(leaksIn(shown, planted)).toEqual([]);
    }),
    { seed: 1, numRuns: 20 },
  );
}, 120_000);

test('with redaction off, the same replies show most of those secrets', async () => {
  const { trace, planted } = await recording(1);
  const shown = await everyReply(await openSession(trace, { countTokens, redact: false }));
  expect(leaksIn(shown, planted).length).toBeGreaterThan(planted.length * 0.75);
});
