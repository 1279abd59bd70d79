import { execFile, execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { hasBrowser, OFFLINE_FLAGS, serve } from './recording.js';
import { tempFolder } from './run.js';

const ACTION = fileURLToPath(new URL('../../..', import.meta.url));

const runStep = (program: string, script: string, cwd: string, env: object) =>
  new Promise<{ code: unknown; stdout: string }>((resolve) =>
    execFile(
      program,
      [join(ACTION, '.github/action', script)],
      { cwd, env: { ...process.env, ...env } },
      (error, stdout) => resolve({ code: error?.code ?? 0, stdout }),
    ),
  );

/** The comments of pull request 7, as GitHub's API serves them to a workflow's token. */
async function github(comments: any[], { mayWrite = true } = {}) {
  const write = (change: (body: object) => void) => async (request: any, response: any) => {
    if (!mayWrite || request.headers.authorization !== 'Bearer token')
      return response.writeHead(403).end('{}');
    change((await json(request)) as object);
    response.end('{}');
  };
  const { origin } = await serve({
    '/user': (_, response) => response.writeHead(403).end('{}'),
    '/repos/shop/web/issues/7/comments': (request, response) => {
      const post = write((body) =>
        comments.push({ id: 1000 + comments.length, user: { type: 'Bot' }, ...body }),
      );
      if (request.method === 'POST') return post(request, response);
      const query = new URLSearchParams(request.url!.split('?')[1]);
      const [size, page] = [Number(query.get('per_page')), Number(query.get('page'))];
      response.end(JSON.stringify(comments.slice((page - 1) * size, page * size)));
    },
    '/repos/shop/web/issues/comments/1150': write((body) => Object.assign(comments[150], body)),
  });
  const cwd = tempFolder();
  return (report: string, name = 'performance /') => {
    writeFileSync(join(cwd, 'report.md'), report);
    return runStep(process.execPath, 'comment.mjs', cwd, {
      ...{ GITHUB_API_URL: origin, GITHUB_REPOSITORY: 'shop/web', GITHUB_TOKEN: 'token' },
      ...{ PULL_REQUEST: '7', COMMENT_NAME: name, REPORT: 'report.md' },
    });
  };
}

test("each push updates one comment, and never a person's copy of it", async () => {
  const copy = { user: { type: 'User' }, body: '<!-- tracebrief performance%20%2F -->\nMine' };
  const comments: any[] = Array.from({ length: 150 }, (_, id) => ({ id, ...copy }));
  const comment = await github(comments);
  const own = () => comments.slice(150).map(({ body }) => body.split('\n')[1]);

  await comment('Slower');
  expect(comments[150].body.split('\n')[0]).toBe(copy.body.split('\n')[0]);
  await comment('Faster');
  await comment('Other page', 'performance /cart');
  expect(own()).toEqual(['Faster', 'Other page']);
  await comment('');
  expect(own()).toEqual([expect.stringContaining('could not measure this commit'), 'Other page']);
  await comment('A long row\n'.repeat(10_000));
  expect(comments[150].body).toContain('A long row');
  expect(comments[150].body.length).toBeLessThan(65_536);
});

test("a fork's pull request, which may not comment, does not fail for that", async () => {
  const comment = await github([], { mayWrite: false });
  expect(await comment('Faster')).toEqual({ code: 0, stdout: expect.stringMatching(/^::notice::.*403/) });
});

/** Two ports in a row, below those that the system hands out to other tests meanwhile. */
async function freePortPair(): Promise<number> {
  const isFree = (port: number) =>
    new Promise((resolve) => {
      const server = createServer().on('error', () => resolve(false));
      server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
    });
  let port = 20_000 + (process.pid % 5000) * 2;
  while (!(await isFree(port)) || !(await isFree(port + 1))) port += 2;
  return port;
}

/** A shallow checkout of a pull request's merge commit. The base branch has moved on since the event's base. */
async function pullRequest() {
  const [origin, checkout, temp] = [tempFolder(), tempFolder(), tempFolder()];
  const git = (...args: string[]) =>
    execFileSync(
      'git',
      ['-c', 'user.name=test', '-c', 'user.email=test@shop.test', '-c', 'commit.gpgsign=false', ...args],
      { cwd: origin, encoding: 'utf8', stdio: 'pipe' },
    ).trim();
  const commit = (file: string, text: string) => {
    writeFileSync(join(origin, file), text);
    git('add', '.');
    git('commit', '-m', text);
    return git('rev-parse', 'HEAD');
  };
  git('init', '-b', 'main');
  const BASE_SHA = commit('page', 'Old page. ');
  git('checkout', '-b', 'change');
  commit('page', 'New page. ');
  git('checkout', 'main');
  commit('footer', 'Footer.');
  git('checkout', '-b', 'merge');
  git('merge', 'change', '-m', 'Merge');
  git('clone', '--depth=1', `file://${origin}`, checkout);

  const env = {
    ...{ GITHUB_ACTION_PATH: ACTION, GITHUB_SHA: git('rev-parse', 'HEAD'), RUNNER_TEMP: temp },
    ...{ GITHUB_OUTPUT: join(temp, 'output'), GITHUB_STEP_SUMMARY: join(temp, 'summary') },
    ...{ BASE_SHA, BASE_PORT: String(await freePortPair()), PAGE_PATH: '/', RUNS: '1', COMPARE_ARGS: '' },
    BUILD: 'cat page footer > built',
    SERVE: `node -e "http.createServer((_, out) => out.setHeader('content-type', 'text/html').end(fs.readFileSync('built'))).listen(process.env.PORT, '127.0.0.1')"`,
    RECORD_ARGS: ['--wait 50', ...OFFLINE_FLAGS.map((flag) => `'${flag}'`)].join(' '),
  };
  return { env, measure: (more = {}) => runStep('bash', 'measure.sh', checkout, { ...env, ...more }) };
}

describe.runIf(process.platform === 'linux' && hasBrowser())('measuring', () => {
  test('records the merge and the commit that it was merged into, reports, and stops its servers', async () => {
    const { env, measure } = await pullRequest();
    // One run a side on a busy machine can give any verdict. The report below shows that it compared.
    expect((await measure()).code).toBeOneOf([0, 1, 2]);
    const folder = readFileSync(env.GITHUB_OUTPUT, 'utf8').trim().replace('folder=', '');
    const pages = ['base', 'head'].map(
      (side) =>
        JSON.parse(String(gunzipSync(readFileSync(join(folder, side, 'run.json.gz'))))).metadata.resources[0]
          .content,
    );
    expect(pages).toEqual(['Old page. Footer.', 'New page. Footer.']);
    expect(readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toContain('LCP');
    await expect(fetch(`http://127.0.0.1:${env.BASE_PORT}/`)).rejects.toThrow();
  }, 120_000);

  test.for([
    [{ BUILD: 'grep -q Old page' }, 'The build of the head failed'],
    [{ SERVE: 'exit 1' }, 'The base is not served'],
    [{ BASE_SHA: '' }, 'runs on pull_request events'],
  ] as const)('%j fails and says why', async ([inputs, message]) => {
    const { measure } = await pullRequest();
    expect(await measure(inputs)).toEqual({ code: 2, stdout: expect.stringContaining(message) });
  });
});
