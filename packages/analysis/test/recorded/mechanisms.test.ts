import { expect, test } from 'vitest';
import { profile, recording } from './recording.js';

test("a vendor's tag is the cause as a whole", async () => {
  const { first } = await recording('replay-tag-snapshots');
  expect(first).toMatchObject({ kind: 'thirdParty', severity: 'problem', entity: 'seeclick.test' });
  expect(first.url).toMatch(/\/recorder\.js$/);
});

test('a synchronous request is a wait, and names the request', async () => {
  const { first } = await recording('jquery-synchronous-ajax');
  expect(first).toMatchObject({
    kind: 'waiting',
    severity: 'problem',
    on: 'request',
    request: { url: 'https://www.harbourline.test/api/voucher' },
    library: { package: 'jquery' },
    function: 'checkVoucher',
    line: 'basket.js:2',
  });
});

test('a child process is a wait, and the library beside it is no problem', async () => {
  const { problems } = await profile('child-process-per-page');
  expect(problems).toMatchObject([
    { kind: 'waiting', on: 'childProcess', call: { name: 'execFileSync' }, function: 'buildStamp' },
  ]);
});

test('an animation of padding lays the page out on every frame', async () => {
  const { problems } = await recording('sidebar-animates-width');
  expect(problems.find(({ kind }) => kind === 'animation')).toMatchObject({
    name: 'openDrawer',
    properties: ['padding-left'],
    symptoms: expect.arrayContaining(['droppedFrames']),
  });
});

test('a variable on the root element restyles the page', async () => {
  const { first } = await recording('root-variable-on-move');
  expect(first).toMatchObject({
    kind: 'rendering',
    severity: 'problem',
    stage: 'style',
    function: 'followPointer',
    location: { file: 'src/Spotlight.svelte' },
  });
});

test('a package that is loaded and never used', async () => {
  const { problems } = await profile('compiler-imported-at-start');
  expect(problems).toMatchObject([{ kind: 'modules', package: 'typescript' }]);
});

test('one library call for each cell', async () => {
  const { problems } = await recording('zone-guessed-per-row');
  expect(problems).toMatchObject([
    {
      kind: 'repeatedCall',
      library: { package: 'moment-timezone', entry: { name: 'guess' } },
      function: 'localTime',
      line: 'ShiftTable.vue:10',
    },
  ]);
});

test('one library call that is given too much', async () => {
  const { first } = await recording('undo-clones-document');
  expect(first).toMatchObject({
    kind: 'library',
    severity: 'problem',
    library: { package: 'lodash' },
    function: 'historyReducer',
  });
});

test('a list that is thrown away and built anew', async () => {
  const { first } = await recording('angular-list-without-track');
  expect(first).toMatchObject({
    kind: 'framework',
    severity: 'problem',
    isReplacing: true,
    function: 'ParcelRowComponent',
  });
});

test('fields that render again on each key', async () => {
  const { problems } = await recording('form-watches-every-field');
  expect(problems).toMatchObject([{ kind: 'rerender', function: 'QuestionField' }]);
});

test('heights that are read and set in turn', async () => {
  const { first } = await recording('jquery-equal-heights');
  expect(first).toMatchObject({
    kind: 'reflow',
    severity: 'problem',
    isRepeated: true,
    library: { package: 'jquery' },
    function: 'matchNeighbour',
    line: 'shop.js:3',
  });
});

test('a function that allocates too much', async () => {
  const { first } = await profile('object-per-pair');
  expect(first).toMatchObject({ kind: 'gc', severity: 'problem', function: 'listLegs' });
});

test('a lint rule is named, and not the linter that runs it', async () => {
  const { first } = await profile('lint-follows-imports');
  expect(first).toMatchObject({
    kind: 'plugin',
    severity: 'problem',
    package: 'eslint-plugin-import',
    rule: 'no-cycle',
  });
});

test('hydration that fails', async () => {
  const { problems } = await recording('hydration-differs');
  expect(problems.find(({ kind }) => kind === 'hydration')).toMatchObject({ hasFailed: true });
});

test("the user's own function, with no mechanism", async () => {
  const { problems } = await recording('store-persisted-per-key');
  expect(problems.find(({ kind }) => kind === 'script')).toMatchObject({
    function: 'persistState',
    line: 'store.js:5',
  });
});

test('a server that mostly waits has no problem', async () => {
  const { problems } = await profile('healthy-idle-server');
  expect(problems).toEqual([]);
});
