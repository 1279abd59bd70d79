import { openSession } from '@tracebrief/assistant';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { instant, readPage } from '../../trace/test/build.js';

async function redactorFor(urls: string[] = [], options = {}) {
  const requests = urls.map((url, index) =>
    instant('ResourceSendRequest', index + 1, { requestId: `${index}`, url }),
  );
  return (await openSession(await readPage(requests), options)).redactor;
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
    ['data:text/plain,hello', 'data:text/plain,***'],
  ])('%s', (url, redacted) => {
    expect(fresh.url(url)).toBe(redacted);
  });

  test.each([
    'https://a.test/assets/index-BxK3f9aQ.js',
    'https://a.test/_next/static/chunks/8f3a9c1e5b7d2f40a6c8e1b3d5f70912.js?v=1.4.2',
    'https://a.test/_next/image?url=%2Fimg%2Fhero.png&w=640&q=75',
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
    'data:',
  ])('a long run of %j is no trouble', (unit) => {
    const code = `"https://a.test/?${unit.repeat(400_000 / unit.length)}`;
    expect(fresh.source(code)).toHaveLength(code.length);
  });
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
  expect((await redactorFor([], { redact: false })).url('/x?token=1')).toBe('/x?token=1');
});
