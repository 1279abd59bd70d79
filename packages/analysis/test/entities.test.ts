import { analyze } from '@tracebrief/analysis';
import thirdPartyWeb from 'third-party-web/nostats-subset.js';
import { expect, test } from 'vitest';
import { cpuProfile, read, readPage, task } from '../../trace/test/build.js';

test("names every listed domain, and unlisted ones, as third-party-web's own lookup does", async () => {
  const { entities } = await analyze(await readPage([task(0, 1)]));
  const listed = thirdPartyWeb.entities.flatMap(({ domains }) =>
    domains.map((domain) => domain.replace('*', 'a.b')),
  );
  const hosts = [...listed, 'a.b.shop.test', 'www.shop.co.uk', '10.0.0.1:8080', 'localhost:3000'];
  const urls = hosts.map((host) => `https://${host.toLowerCase()}/a.js`);
  expect(urls.map((url) => entities.of(url)?.name)).toEqual(
    urls.map((url) => thirdPartyWeb.getEntity(url)?.name ?? thirdPartyWeb.getRootDomain(url)),
  );
});

test("the page's own domain is the first party", async () => {
  const { entities } = await analyze(await readPage([task(0, 1)]));
  expect(entities.of('https://img.app.test/a.png')).toEqual({ name: 'app.test', thirdParty: false });
  expect(entities.of('https://app.test@ads.test/')).toEqual({ name: 'ads.test', thirdParty: true });
  expect(entities.of('data:text/plain,a.com')).toBeUndefined();
});

test('a profile has no parties', async () => {
  const { entities } = await analyze(
    await read(
      cpuProfile([
        [0, ['a']],
        [1, []],
      ]),
    ),
  );
  expect(entities.of('https://ads.test/a.js')).toBeUndefined();
});
