// Holds tracebrief against a folder of real traces, and against DevTools' figures where the folder has them.
import { createReadStream, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { openSession } from '@tracebrief/assistant';
import { readTrace } from '@tracebrief/trace';
import { type Disagreement, explanationOf, hasFlaggedShift } from './differences.js';
import { impossibleFigures } from './figures.js';
import { type CorpusFile, corpusFiles } from './files.js';
import { contestedStates, figureFaults } from './oracle.js';
import { accountingFaults } from './paths.js';
import { replyFaults } from './replies.js';
import { treeFaults } from './trees.js';

const MIN_AGREEMENT = 0.97;
const DOCS = new URL('../../../../docs/insights.md', import.meta.url);

interface Result {
  readonly name: string;
  readonly faults: readonly string[];
}

async function checkFile({ name, path, oracle }: CorpusFile): Promise<Result & { states: Disagreement[] }> {
  try {
    const session = await openSession(await readTrace(createReadStream(path)));
    const faults = [
      ...(await replyFaults(session)),
      ...treeFaults(session),
      ...impossibleFigures(session),
      ...accountingFaults(session),
      ...(oracle ? figureFaults(session, oracle) : []),
    ];
    return { name, faults, states: oracle ? contestedStates(session, oracle) : [] };
  } catch (error) {
    return { name, faults: [String(error)], states: [] };
  }
}

/** Each difference must be of a kind that the docs explain, once. */
function checkDifference(file: string, found: Disagreement, docs: string): Result {
  const title = explanationOf(found);
  const name = `${file}: ${found.insight} is ${found.ours}, and ${found.theirs} in DevTools`;
  const isListed = title !== undefined && docs.split(`| ${title} |`).length === 2;
  if (isListed) console.log(`note ${name} (${title})`);
  return { name, faults: isListed ? [] : ['docs/insights.md does not explain it'] };
}

const agreementOf = (states: readonly Disagreement[]) =>
  states.length > 0 ? states.filter(({ ours, theirs }) => ours === theirs).length / states.length : 1;

function checkAgreement(states: readonly Disagreement[]): Result {
  // DevTools is no oracle for shifts that emulation flagged: it drops them, and we are meant to count them.
  const judged = states.filter(
    ({ insight, trace, navigation }) => insight !== 'CLSCulprits' || !hasFlaggedShift(trace, navigation),
  );
  const text = (some: readonly Disagreement[]) =>
    `${(agreementOf(some) * 100).toFixed(1)}% of ${some.length}`;
  console.log(
    `Insight states agree in ${text(states)} cases where either side is not pass, and in ${text(judged)} without shifts under emulation.`,
  );
  return {
    name: 'agreement',
    faults: agreementOf(judged) >= MIN_AGREEMENT ? [] : [`below ${MIN_AGREEMENT * 100}%`],
  };
}

const [folder] = process.argv.slice(2);
const files = folder ? corpusFiles(resolve(process.env.INIT_CWD ?? '.', folder)) : [];
if (files.length === 0) {
  console.error('usage: corpus FOLDER_OF_TRACES');
  process.exit(2);
}

// The formatter pads the cells of tables.
const docs = readFileSync(DOCS, 'utf8').replace(/ +/g, ' ');
const results: Result[] = [];
const states: Disagreement[] = [];
for (const file of files) {
  const result = await checkFile(file);
  const differences = result.states.filter(({ ours, theirs }) => ours !== theirs);
  results.push(result, ...differences.map((found) => checkDifference(file.name, found, docs)));
  states.push(...result.states);
}
results.push(checkAgreement(states));

const failed = results.filter(({ faults }) => faults.length > 0);
for (const { name, faults } of failed) console.log([`FAIL ${name}`, ...faults].join('\n  '));
console.log(`${results.length - failed.length} passed, ${failed.length} failed`);
process.exitCode = failed.length > 0 ? 1 : 0;
