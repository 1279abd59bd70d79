// Usage: npm run causes -- FOLDER... [--only PATTERN] [--metric inp,tbt] [--show]
// Scores the libraries' source, with no build, and prints a line for each case. Exits with 1 on a miss.
import { parseArgs } from 'node:util';
import { traceFiles } from '../trace-files.js';
import { recordedCases } from './cases.js';
import { runCase } from './run.js';
import { missesOf, type Report, type Score } from './score.js';
import { isRight, summaryRows } from './summary.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', default: '' }, metric: { type: 'string' }, show: { type: 'boolean' } },
});
const cases = recordedCases(traceFiles(positionals)).filter(
  ({ name, truth }) =>
    new RegExp(values.only).test(name) && (values.metric?.split(',').includes(truth.metric ?? '') ?? true),
);
if (cases.length === 0) {
  console.error('No case found.\nusage: causes FOLDER... [--only PATTERN] [--metric inp,tbt] [--show]');
  process.exit(2);
}

function firstFinding({ findings: [first] }: Report): string[] {
  if (!first) return ['no finding'];
  return [
    `${first.severity}: ${first.title}`,
    `detail: ${first.detail}`,
    `location: ${JSON.stringify(first.location)}`,
    `chain: ${first.chain.map(({ text, detail }) => (detail ? `${text} (${detail})` : text)).join(' > ')}`,
    `fix: ${first.fix}`,
    `saving: ${JSON.stringify(first.saving ?? null)}`,
  ];
}

const scores: Score[] = [];
for (const subject of cases) {
  const { name, truth } = subject;
  const { reports, score } = await runCase(subject);
  scores.push(score);
  const label = `${isRight(score) ? 'ok  ' : 'MISS'} ${name} (${truth.metric ?? 'planted'})`;
  console.log([label, ...missesOf(score)].join(' | '));
  if (values.show)
    console.log(`     ${[`truth: ${truth.cause}`, ...firstFinding(reports.slow)].join('\n     ')}`);
}
console.log(['', ...summaryRows(scores).map((row) => row.join(': '))].join('\n'));
if (!scores.every(isRight)) process.exitCode = 1;
