import { openSession } from '@tracebrief/assistant';
import { quoteCode } from '@tracebrief/assistant/internal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { instant, PAGE_URL, readPage } from '../../trace/test/build.js';
import { request } from '../../trace/test/build-page.js';
import { call } from './shop.js';

async function redactorFor(urls: string[] = []) {
  const requests = urls.map((url, index) =>
    instant('ResourceSendRequest', index + 1, { requestId: `${index}`, url }),
  );
  return (await openSession(await readPage(requests))).redactor;
}
const fresh = await redactorFor();

// Put together here so that secret scanners do not take this file for a leak.
const JWT = ['eyJhbGciOiJIUzI1NiJ9', 'eyJzdWIiOiI0MiJ9', 'c2lnbmF0dXJlLW9mLXRoZS10b2tlbg'].join('.');
const KEYS = [
  JWT,
  `AKIA${'Q7'.repeat(8)}`,
  `AIza${'Sy-b'.repeat(9)}`,
  `ghp_${'a1'.repeat(18)}`,
  `sk_live_${'z9'.repeat(12)}`,
  `xoxb-${'12-'.repeat(5)}ab`,
];

describe('URLs', () => {
  test.each([
    ['https://a.test/x?ticket=plum&page=2', 'https://a.test/x?ticket=***&page=2'],
    ['https://a.test/x?email=kim%40b.test&otp=1234', 'https://a.test/x?email=***&otp=***'],
    ['https://a.test/#id_token=abc&tab=cards', 'https://a.test/#id_token=***&tab=cards'],
    ['https://a.test/#/reset?t=Zq81', 'https://a.test/#/reset?t=***'],
    ['https://a.test/share#Kq9_x2LmA0', 'https://a.test/share#***'],
    ['https://a.test/share?cGx1bS1waWUtMTIzNDU2Nzg5MA==', 'https://a.test/share?***'],
    ['https://kim:p@ss@a.test/x', 'https://***@a.test/x'],
    ['https://a.test/cart;jsessionid=9F2A?w=1', 'https://a.test/cart;jsessionid=***?w=1'],
    ['https://a.test/hook/x7Kq92LmZp04RtYv81NbWc3D/go', 'https://a.test/hook/***/go'],
    ['https://a.test/go?next=https%3A%2F%2Fb.test%2F%3Fk%3D1', 'https://a.test/go?next=***'],
    ['https://a.test/reset/9f86d081884c7d659a2feaa0c55ad015', 'https://a.test/reset/***'],
    ['https://a.test/o/3f2b8c1e-7a4d-4e9b-b6c2-91d5e8f0a7c3/items', 'https://a.test/o/***/items'],
    ['https://a.test/invites/MQ/accept', 'https://a.test/invites/***/accept'],
    ['https://a.test/get/Hq8Lm2Xv9Tz4Bn7K.pdf', 'https://a.test/get/***.pdf'],
    [
      'https://a.test/tv/exp=1790000000~acl=x~hmac=plum/a.m3u8',
      'https://a.test/tv/exp=***~acl=x~hmac=***/a.m3u8',
    ],
    ['https://a.test/u/kim%40b.test/+44207946001/sms', 'https://a.test/u/***/***/sms'],
    ['https://a.test/u/kim@b.test/a1b2c3d4e5f6a7b8.js', 'https://a.test/u/***/a1b2c3d4e5f6a7b8.js'],
    ['https://a.test/x?view=kim@b.test&action=x7Kq92LmZp04', 'https://a.test/x?view=***&action=***'],
    ['https://a.test/#/orders/x7Kq92LmZp04RtYv', 'https://a.test/#/orders/***'],
    ['https://a.test/i?url=%2Fa.png%3Fsig%3Dplum&w=64', 'https://a.test/i?url=%2Fa.png%3Fsig%3D***&w=64'],
    ['file:///Users/kim/shop/a.js', 'file://~/shop/a.js'],
    ['/home/kim/shop/a.js', '~/shop/a.js'],
    ['Users/kim/shop/b.js', '~/shop/b.js'],
    ['C:\\Users\\Kim Plum\\shop\\a.js', '~\\shop\\a.js'],
    ['http://localhost:5173/@fs/home/kim/ui/a.ts', 'http://localhost:5173/@fs/~/ui/a.ts'],
    ['https://a.test/graphql?variables=%7B%22a%22%3A%22plum%22%7D', 'https://a.test/graphql?variables=***'],
    ['data:text/plain,hello', 'data:text/plain,***'],
  ])('%s', (url, redacted) => {
    expect(fresh.url(url)).toBe(redacted);
  });

  test.each([
    'https://a.test/assets/index-BxK3f9aQ.js',
    'https://a.test/_next/static/chunks/8f3a9c1e5b7d2f40a6c8e1b3d5f70912.js?v=1.4.2',
    'https://a.test/_next/image?url=%2Fimg%2Fhero.png&w=640&q=75',
    'https://a.test/_next/image?url=https%3A%2F%2Fb.test%2Fmy%20hero.jpg&w=640',
    'https://a.test/graphql?operationName=GetCartItems',
    'https://a.test/wp-admin/admin-ajax.php?action=load_more_posts',
    'https://a.test/#/orders/12',
    'https://a.test/home/feed/api/v2/products/1024/reviews',
    'https://a.test/img/1200x630/7c9e6679-7425-40de-944b-e07fc1f90ae7.png',
    'https://a.test/img/logo@2x.png',
    'https://a.test/de/k%C3%BCche/geschirrsp%C3%BCler-und-zubeh%C3%B6r',
    'node_modules/.pnpm/react-dom@19.1.0_react@19.1.0/node_modules/react-dom/cjs/react-dom.js',
    'loads/0f96f2d1/app/recipe/page.jsx',
    'darwin_arm64-fastbuild-ST-2d99d9656325/bin/packages/common/http/src/xsrf.ts',
    'src/pages/Users/List/index.tsx',
    'node:internal/crypto/pbkdf2',
    'https://fonts.test/css2?family=Open+Sans:wght@400;700&display=swap',
    'https://a.test/@scope/pkg@2/task-scheduler-with-priorities/main.js?import#install',
  ])('%s stays readable', (url) => {
    expect([fresh.url(url), fresh.text(`at ${url}:3:14.`)]).toEqual([url, `at ${url}:3:14.`]);
  });

  test.each(KEYS)('the key shape %# is caught in a path, a harmless parameter and prose', (key) => {
    expect(fresh.text(`https://a.test/k/${key}/x?v=${key} and ${key}`)).toMatch(
      /^https:\/\/a.test\/k\/\*+\d*\/x\?v=\*+ and \*+$/,
    );
  });

  test('alike URLs stay distinct, whatever order another process meets them in', async () => {
    const urls = ['a', 'b', 'c'].map((secret) => `https://a.test/img?sig=${secret}`);
    const [one, another, third] = await Promise.all([0, 1, 2].map(() => redactorFor(urls)));
    const redacted = urls.map(one.url);
    expect(redacted).toEqual(['***', '***2', '***3'].map((mask) => `https://a.test/img?sig=${mask}`));
    expect(urls.toReversed().map(another.url)).toEqual(redacted.toReversed());
    expect(redacted.map(third.restoreUrl)).toEqual(urls);
  });
});

describe('source and text', () => {
  test.each([
    `const dbPassword = 'plum pie';`,
    `const token: string = "plum";`,
    `{"client_secret":"plum"}`,
    String.raw`JSON.parse("{\"apiKey\":\"plum\"}")`,
    `headers['X-Api-Key'] = \`plum\``,
    `xhr.setRequestHeader("X-Auth", "plum-2041")`,
    `env.SIGNING_KEY || 'plum'`,
    `if(e.password==="plum")`,
    `maps={key:"plum40x1"}`,
    `h.set(n,"Bearer plum_7")`,
    `fetch("/api/me?who=plum&page=1")`,
    `fetch(\`\${base}/api/me?who=plum\`)`,
    `body:"user=kim&password=plum"`,
    `document.cookie="sid=plum; path=/"`,
    `x(); // old password: plum`,
    `// the admin password is plum42`,
    `/* secret = plum */`,
    `<!-- token: plum -->`,
    `<meta content="plum" name="csrf-token">`,
    `<input type=hidden name=state value=plum>`,
    `<div data-access-token="plum">`,
    `<img src="/a.png?w=1&amp;s=plum">`,
    String.raw`"https:\/\/a.test\/x?s=plum"`,
    `connect("postgres://kim:plum@db.test/shop")`,
    `let a="plumX7k2Q9zR4mT8vB1n"`,
    `let a="PLUM-4410-AB77"`,
    `mail("plum@b.test")`,
    `{firstName:"Plum"}`,
    `data="{&quot;token&quot;:&quot;plum&quot;}"`,
    String.raw`JSON.parse('{\u0022token\u0022:\u0022plum\u0022}')`,
    `decodeURIComponent("%7B%22token%22%3A%22plum%22%7D")`,
    `{fileName:"/Users/plum/shop/App.tsx"}`,
    `//# sourceMappingURL=data:application/json;base64,plumAAAA`,
    `\`-----BEGIN PRIVATE KEY-----\nMIIplum\nAAAA\n-----END PRIVATE KEY-----\``,
  ])('%s', (code) => {
    const source = fresh.source(code);
    expect(source + fresh.text(code)).not.toMatch(/plum/i);
    expect(
      [...source].every(
        (character, at) => character === code[at] || (character === '*' && code[at] !== '\n'),
      ),
    ).toBe(true);
  });

  test.each([
    `const token = await getToken(); user.password = form.password.value;`,
    `t?e=1:n&&(r.key=a,o.token=t.token),{key:"render",value:function(){}}`,
    `fetch(u,{credentials:"include"}); if (typeof token === "string" && e.key === "ArrowDown") {}`,
    `url = "/api?token=" + token + "&x=" + x;`,
    `fetch(\`/api?token=\${token}\`, { headers: { Authorization: \`Bearer \${token}\` } })`,
    `import("./chunk-5KQ2ZB7X.js"); ["getBoundingClientRect", "Uint8ClampedArray", "col-md-offset-12", "ADD_TO_CART_DONE"]`,
    `dispatch({type:"FETCH_PAGE_2",key:"product-row-12"}); t=Xk+e2/n3-r4+Zq*x1/y2+z3-Ab`,
    `DIV id='hero-3f2b8c1e' class='styles-module__a8Kd2Lq9Zx4Bm7Nc Button_primary__3xK9z jsx-27f84a20f81f6ce9'`,
    `_ZN4core3fmt5write17h8a9b0c1d2e3f4a5bE r12 4120 5300 1200 1300 88 120-532 ms`,
    `{179:"3f9a1c7e5b2d8f40a6c1"}`,
    `<meta name="viewport" content="width=device-width"><meta name="author" content="Shop">`,
    `// Basic validation: the token is optional`,
    `function parse(token: Uint8Array, secret: Base64String) {}`,
    `const sessionKey = sha256digest(a), authToken = base64Token;`,
  ])('%s stays readable', (code) => {
    expect([fresh.source(code), fresh.text(code)]).toEqual([code, code]);
  });

  test('a secret that a minifier renamed is known from the original', () => {
    expect(fresh.source('let a="plum pie",b="pear"', [`const password = 'plum pie';`])).toBe(
      'let a="********",b="pear"',
    );
  });

  test('redacting again changes nothing, and source keeps its length', () => {
    const piece = fc.constantFrom(
      ...[
        'https://a.test/',
        '/p',
        '?',
        '&',
        '#',
        '=',
        ':',
        '"',
        "'",
        ' ',
        '\n',
        ',',
        '@',
        '// ',
        'token',
        'key',
        'v',
        'x1y2z3w4',
        'Bearer ',
        JWT,
      ],
    );
    const text = fc.array(piece, { maxLength: 12, size: 'max' }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(text, (original) => {
        const once = fresh.text(original);
        expect(fresh.text(once)).toBe(once);
        expect(once).not.toContain(JWT);
        expect(fresh.source(original)).toHaveLength(original.length);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  // A pattern that took quadratic time would run for hours on these.
  test.each([
    'a',
    'eyJ',
    'token',
    'key="',
    '"',
    '/',
    'https://',
    '<meta ',
    '?a=',
    ' ',
    '*',
    '"/a?b=',
    'a@',
    '%22',
    '\\',
    '/home/',
    'x7',
    '/reset/',
    '1 ',
    'data:',
  ])('a long run of %j is no trouble', (unit) => {
    const code = `"https://a.test/?${unit.repeat(400_000 / unit.length)}`;
    expect(fresh.source(code)).toHaveLength(code.length);
  });
});

test('the trace tells an image with no extension from a token, and a route from a home folder', async () => {
  const events = [
    ...request('/image/x7Kq92LmZp04RtYv81Nb', 1, 2, { mimeType: 'image/png' }),
    ...request('/share/Zp04RtYv81NbWc3Dx7Kq', 1, 2, { mimeType: 'application/json' }),
    ...request('/home/feed/new', 1, 2),
  ];
  const { redactor } = await openSession(await readPage(events));
  expect(
    redactor.text('/image/x7Kq92LmZp04RtYv81Nb /share/Zp04RtYv81NbWc3Dx7Kq /home/feed/new /home/kim/a'),
  ).toBe('/image/x7Kq92LmZp04RtYv81Nb /share/*** /home/feed/new ~/a');
});

test.each([
  [
    '/graphql?variables=%7B%7D&operationName=GetCartItems&extensions=x',
    '/graphql?operationName=GetCartItems&…',
  ],
  [
    '/_next/image?url=%2Fphotos%2Fautumn%2Fhero.jpg&w=1920&q=75',
    '/_next/image?url=/photos/autumn/hero.jpg&…',
  ],
  ['/app?session=plum&ticket=plum#/orders/open', '/app?…#/orders/open'],
])('a reply shortens %s to what tells it apart', async (url, label) => {
  const session = await openSession(await readPage(request(url, 1, 2)));
  expect(await call(session, 'getNetworkTrackSummary')).toContain(label);
});

test("a timing's detail keeps its measurements and what names code", () => {
  const devtools = { track: 'Cart', properties: [['owner', 'Kim']] };
  const detail = { rows: 4200, type: 'mount', url: '/api/cart?u=kim', name: 'Kim', userId: 48213, devtools };
  expect(JSON.parse(fresh.detail(JSON.stringify(detail)))).toEqual({
    ...detail,
    url: '/api/cart?u=***',
    name: '***',
    userId: '***',
    devtools: { track: 'Cart', properties: [['owner', '***']] },
  });
});

describe('a document', () => {
  const open = async (content: string) =>
    openSession(await readPage([], { resources: [{ url: PAGE_URL, mimeType: 'text/html', content }] }));

  test.each([
    [
      '<title>Kim Plum</title><h1>Your cart</h1><h2>Hello Kim</h2>',
      '<title>[8 B]</title><h1>Your cart</h1><h2>[9 B]</h2>',
    ],
    [
      '<p title="a > b" data-user=kim class=x>Kim</p><!-- kim -->',
      '<p title="[5 B]" data-user=[3 B] class=x>[3 B]</p><!-- [3 B] -->',
    ],
    [
      '<input name=note value="kim"><textarea><b>kim</b></textarea>',
      '<input name=note value="[3 B]"><textarea>[10 B]</textarea>',
    ],
    [
      '<meta content=kim name=login><a href="mailto:kim">',
      '<meta content=[3 B] name=login><a href="[10 B]">',
    ],
    [
      '<script type="application/json">{"a":\n"kim"}</script>\n<b>',
      '<script type="application/json">[12 B]\n|</script>\n|<b>',
    ],
    [
      '<script>me={name:"Kim",id:4821};push([1,"{\\"a\\":1}"])</script>',
      '<script>me={name:"[3 B]",id:***};push([1,"[9 B]"])</script>',
    ],
    [`<script>rows=[${'{"kim":12},'.repeat(20)}]</script>`, '<script>rows=[[220 B]]</script>'],
    ['<img src="/a.png?s=kim" alt="Kim', '[32 B]'],
  ])('%s', async (html, served) => {
    const reply = await call(await open(html), 'getResourceContent', { url: PAGE_URL });
    expect(reply.slice(reply.indexOf('|') + 1)).toBe(served);
  });

  test.each([
    '<meta name=viewport content="width=device-width"><link rel=preload as=font href="/f/a1b2c3d4e5f6a7b8.woff2">',
    '<img class="Hero_image__a1B2c" loading=lazy data-src="/a.png" srcset="/a.png 1x, /a@2x.png 2x" width=90>',
    `<style>.a{color:red}</style><b onclick="sort('price')"></b>`,
    `<script>el.style.height='300px';on('click',()=>send({type:'FETCH_PAGE_2',page:12},"/api/rows"))</script>`,
  ])('%s stays as it is', async (html) => {
    expect(await call(await open(html), 'getResourceContent', { url: PAGE_URL })).toContain(`|${html}`);
  });

  test('a quoted line holds its code alone', async () => {
    const text = '<p>Kim</p><script>me={name:"Kim Plum"};sort(rows)</script>';
    const session = await open(text);
    expect(quoteCode(session, { file: PAGE_URL, text }, { line: 1, column: 40 })).toBe(
      'me={name:"***"};sort(rows)',
    );
  });
});

test('a quote from a long line is cut after it is redacted', async () => {
  const text = `\n${'a();'.repeat(50)}password="${'plum'.repeat(9)}";hot(${'b,'.repeat(90)})`;
  const session = await openSession(await readPage([]));
  expect(quoteCode(session, { file: 'app.js', text }, { line: 2, column: text.indexOf('hot') })).toBe(
    `…***";hot(${'b,'.repeat(38)}…`,
  );
});

test('only performance headers pass, without descriptions or credentials', () => {
  const headers = new Map([
    ['cache-control', 'max-age=60'],
    ['set-cookie', 'a=b'],
    ['x-anything', 'plum'],
    ['server-timing', 'db;dur=12;desc="plum, pie;dur=1", edge;desc=plum'],
    ['location', 'next?c=plum'],
    ['link', '</a.css?s=plum>; rel=preload'],
  ]);
  expect(Object.fromEntries(fresh.headers(headers))).toEqual({
    'cache-control': 'max-age=60',
    'server-timing': 'db;dur=12, edge',
    location: 'next?c=***',
    link: '</a.css?s=***>; rel=preload',
  });
});

test('redaction can be turned off', async () => {
  const session = await openSession(await readPage([]), { redact: false });
  const forks = [session, session.fork(), session.fork({ redact: true })];
  expect(forks.map(({ redactor }) => redactor.url('/x?token=1'))).toEqual([
    '/x?token=1',
    '/x?token=1',
    '/x?token=***',
  ]);
});

test('the long key of a row in a window passes, and a token in the same brackets does not', () => {
  const row = 'search +lib [t2e4leqx1260y0a13700.125z104400.5m12]';
  expect(fresh.text(row)).toBe(row);
  expect(fresh.text('search +lib [e4le7Kq9xZ2mB8vN3cR5tY1w]')).toBe('search +lib [***]');
});
