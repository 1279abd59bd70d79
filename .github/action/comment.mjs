// Keeps one comment on the pull request up to date with the report. Its settings come from action.yml.
import { existsSync, readFileSync } from 'node:fs';

const { env } = process;
const PAGE_SIZE = 100;
/** GitHub refuses a comment of over 65,536 characters. */
const MAX_REPORT_CHARS = 60_000;

const marker = `<!-- tracebrief ${encodeURIComponent(env.COMMENT_NAME)} -->`;
const issues = `/repos/${env.GITHUB_REPOSITORY}/issues`;
const comments = `${issues}/${env.PULL_REQUEST}/comments`;
const run = `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;

async function api(method, path, body) {
  const response = await fetch(env.GITHUB_API_URL + path, {
    method,
    headers: {
      accept: 'application/vnd.github+json',
      authorization: `Bearer ${env.GITHUB_TOKEN}`,
      'content-type': 'application/json',
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  });
  if (!response.ok) throw new Error(`GitHub answered ${response.status}`);
  return response.json();
}

/** Anyone can write the marker, so the author counts too. */
async function findOwnComment() {
  // A workflow's token has no user, and comments as a bot.
  const me = await api('GET', '/user').catch(() => undefined);
  const isOwn = ({ user, body }) =>
    body?.startsWith(marker) && (me ? user?.id === me.id : user?.type === 'Bot');
  for (let page = 1; ; page++) {
    const found = await api('GET', `${comments}?per_page=${PAGE_SIZE}&page=${page}`);
    const own = found.find(isOwn);
    if (own || found.length < PAGE_SIZE) return own;
  }
}

function report() {
  const text = existsSync(env.REPORT) ? readFileSync(env.REPORT, 'utf8').trim() : '';
  // An earlier commit's result must not stand for this one.
  if (!text) return "tracebrief could not measure this commit. The run's log says why.";
  if (text.length <= MAX_REPORT_CHARS) return text;
  return `${text.slice(0, text.lastIndexOf('\n', MAX_REPORT_CHARS))}\n\nThe rest is in the run's summary.`;
}

try {
  const body = `${marker}\n${report()}\n\n[The run](${run})`;
  const own = await findOwnComment();
  await (own ? api('PATCH', `${issues}/comments/${own.id}`, { body }) : api('POST', comments, { body }));
} catch (error) {
  // The comparison decides whether the job passes, and the comment does not.
  console.log(
    `::notice::No comment was posted (${error.message}), so the report is in the job's summary only. Commenting needs "pull-requests: write", which a fork's pull request does not get.`,
  );
}
