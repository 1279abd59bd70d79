import { describe, expect, test } from 'vitest';
import { hasBrowser, redirectTo, serve, setUp } from './recording.js';
import { runCli } from './run.js';

const page = (rest: string) =>
  `<!doctype html><p>Small</p><h1 id=hero style="font-size:90px;visibility:hidden">The hero of this page</h1>${rest}`;
const SHOW = "hero.style.visibility = 'visible'";
const named = (trace: any, name: string) => trace.traceEvents.filter((e: any) => e.name === name);

describe.runIf(hasBrowser())('the end of a recording', () => {
  test.for([
    [
      'a delayed animation',
      '<style>@keyframes show { to { visibility: visible } } h1 { animation: show .1s 1.5s forwards }</style>',
    ],
    ['a timer that sets another', `<script>setTimeout(() => setTimeout(() => ${SHOW}, 700), 700)</script>`],
    [
      'work in many tasks',
      `<script>
        let left = 40;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          for (const end = Date.now() + 30; Date.now() < end; );
          if (left--) port2.postMessage(0); else ${SHOW};
        };
        port2.postMessage(0);
      </script>`,
    ],
  ])('waits for the paint that follows %s', async ([, rest]) => {
    const { origin } = await serve({ '/': page(rest) });
    const { record, saved } = setUp();
    expect(await record(origin, '--wait', '400')).toMatchObject({ code: 0, stderr: '' });
    const trace = saved();
    expect(named(trace, 'largestContentfulPaint::Candidate').at(-1).args.data.nodeName).toMatch(/^H1/);
    // Noting the timers must not take the place of the page's own frame.
    for (const { args } of named(trace, 'TimerInstall'))
      expect(args.data.stackTrace[0].url).toBe(`${origin}/`);
  });

  test('does not wait for what never ends, or for a timer that was cleared', async () => {
    const { origin } = await serve({
      '/': `<style>@keyframes spin { to { rotate: 1turn } }</style>
        <p style="animation: spin 1s infinite">Spinner</p><p style="animation: spin 600s">Countdown</p>
        <script>
          new EventSource('/events');
          fetch('/stream');
          setInterval(() => fetch('/poll?t=' + Date.now()).then((answer) => answer.text()), 200);
          clearTimeout(setTimeout(() => {}, 4000));
        </script>`,
      '/events': (_, response) =>
        response.setHeader('content-type', 'text/event-stream').write('data: 1\n\n'),
      '/stream': (_, response) => response.setHeader('content-type', 'application/json').write('['),
      '/poll': 'nothing new',
    });
    const { record, saved } = setUp();
    expect(await record(origin, '--wait', '400')).toMatchObject({ code: 0, stderr: '' });
    expect(saved().metadata.cutShort).toBeUndefined();
  });

  test.for([
    ['load', '<img src=/silent>', /still loading after 3000 ms \(http.*\/silent\)/],
    ['load', '<script>for (;;);</script>', /still loading/],
    ['requests', "<script>fetch('/silent')</script>", /still waiting for a request.*\/silent/],
    [
      'work',
      '<script>setInterval(() => { for (const end = Date.now() + 200; Date.now() < end; ); })</script>',
      /busy/,
    ],
  ] as const)(
    'is cut short by --timeout, with %s as the saved reason (%#)',
    async ([reason, rest, warning]) => {
      const { origin } = await serve({ '/': page(rest), '/silent': () => {} });
      const { record, saved, options } = setUp();
      expect(await record(origin, '--timeout', '3000', '--wait', '400')).toMatchObject({
        code: 0,
        stderr: expect.stringMatching(warning),
      });
      expect(saved().metadata.cutShort).toContain(reason);
      const { stdout } = await runCli(['brief', 'out/trace.json', '--json'], options);
      expect(JSON.parse(stdout).diagnostics.map(({ code }: any) => code)).toContain('cut-short');
    },
  );

  test.for([
    ['/account', true],
    ['/login', undefined],
  ] as const)('of %s says whether it is of another page', async ([path, landedElsewhere]) => {
    const { origin } = await serve({
      '/account': redirectTo('/login/'),
      '/login': redirectTo('/login/?lang=en'),
      '/login/': 'Sign in',
    });
    const { record, saved } = setUp();
    const { stderr } = await record(origin + path);
    expect(stderr.includes(`led to ${origin}/login/`)).toBe(landedElsewhere === true);
    expect(saved().metadata.landedElsewhere).toBe(landedElsewhere);
  });

  test('follows the requests of cross-site frames and service workers, which are throttled too', async () => {
    const timed = (name: string) =>
      `(async () => {
        const start = Date.now();
        await (await fetch('/data?${name}')).text();
        await (await fetch('/took?${name}=' + (Date.now() - start))).text();
      })()`;
    const { origin, requested } = await serve({
      '/': `Page<iframe></iframe><script>
        frames[0].location = 'http://other.loopback.test:' + location.port + '/frame';
        navigator.serviceWorker.register('/worker.js');
      </script>`,
      '/frame': `<script>${timed('frame')}</script>`,
      '/worker.js': `oninstall = (event) => event.waitUntil(${timed('worker')})`,
      '/data': 'data',
      '/took': '',
    });
    await setUp().record(origin, '--network', 'slow-4g', '--wait', '1500');
    const took = requested.filter((url) => url.startsWith('/took')).map((url) => Number(url.split('=')[1]));
    expect(took).toHaveLength(2);
    expect(Math.min(...took)).toBeGreaterThan(550);
  });
});
