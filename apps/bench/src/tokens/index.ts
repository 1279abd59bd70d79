import { estimateTokens, indexDepthFirst, serializeTree, TREE_FORMATS } from '@tracebrief/serialize';
import { median, type Table } from '../table.js';
import { type Pair, type PeerTreeSample, pairsOf } from './pairs.js';
import { open, peerTexts } from './subject.js';
import { diagnosis, PREAMBLE, sweep } from './sweep.js';
import { gemmaTokens, o200kTokens } from './tokenizers.js';

const SETTINGS = [
  { maxTokens: 300, format: 'outline' },
  { maxTokens: 1200, format: 'outline' },
  { maxTokens: 1200, format: 'compact' },
  { maxTokens: 4000, format: 'outline' },
] as const;
/** In a shorter reply, a single word is several percent. */
const MIN_ESTIMATED_TOKENS = 100;

const total = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

function formatTable(samples: readonly PeerTreeSample[]): Table {
  const nodes = total(samples.map(({ tree }) => indexDepthFirst(tree).length));
  const row = (name: string, texts: string[]) => [
    name,
    ...[gemmaTokens, o200kTokens].map((count) => (total(texts.map(count)) / nodes).toFixed(1)),
  ];
  return {
    title: `Tokens a node: the same ${nodes} nodes of ${samples.length} task trees, URL tables included`,
    header: ['Format', 'Gemma 3', 'o200k'],
    rows: [
      row(
        'DevTools',
        samples.map(({ theirs }) => theirs),
      ),
      ...TREE_FORMATS.map((format) =>
        row(
          format,
          samples.map(({ tree }) => serializeTree(tree, format)),
        ),
      ),
    ],
  };
}

function peerTable(pairs: readonly Pair[]): Table {
  const rows = [...new Set(pairs.map(({ reply }) => reply))].map((reply) => {
    const own = pairs.filter((pair) => pair.reply === reply);
    const [gemma, o200k] = [gemmaTokens, o200kTokens].map((count) => {
      const theirs = own.map((pair) => count(pair.theirs));
      const ours = own.map((pair) => count(pair.ours));
      return {
        theirs: median(theirs),
        ours: median(ours),
        ratio: `${(total(theirs) / total(ours)).toFixed(1)}x`,
      };
    });
    return [reply, own.length, Math.round(gemma.theirs), Math.round(gemma.ours), gemma.ratio, o200k.ratio];
  });
  return {
    title: 'Tokens beside DevTools: Gemma 3 medians, and the ratio of the sums',
    header: ['Reply', 'Cases', 'DevTools', 'tracebrief', 'Fewer, Gemma 3', 'Fewer, o200k'],
    rows,
  };
}

function diagnosisTable(diagnoses: readonly string[]): Table {
  const row = (name: string, texts: readonly string[]) => [
    name,
    ...[gemmaTokens, o200kTokens].map((count) => Math.round(median(texts.map(count)))),
  ];
  return {
    title: 'A whole diagnosis with two scripted tool calls',
    header: ['Text', 'Gemma 3', 'o200k'],
    rows: [
      row('System prompt and declarations', [PREAMBLE]),
      row(`With opening and replies, median of ${diagnoses.length}`, diagnoses),
    ],
  };
}

function budgetTable(replies: readonly ReadonlySet<string>[]): Table {
  const rows = SETTINGS.map(({ maxTokens, format }, index) => {
    const counted = Array.from(replies[index], (text) => ({
      real: gemmaTokens(text),
      estimate: estimateTokens(text),
    }));
    const errors = counted
      .filter(({ real }) => real >= MIN_ESTIMATED_TOKENS)
      .map(({ real, estimate }) => Math.abs(estimate / real - 1));
    return [
      `${maxTokens}, ${format}`,
      counted.length,
      counted.filter(({ real }) => real > maxTokens).length,
      Math.max(...counted.map(({ real }) => real)),
      percent(median(errors)),
      percent(Math.max(...errors)),
      `${errors.filter((error) => error > 0.15).length} of ${errors.length}`,
    ];
  });
  return {
    title: `Budgets in Gemma 3 tokens, and the estimate's error on replies of ${MIN_ESTIMATED_TOKENS} tokens or more`,
    header: ['Budget', 'Replies', 'Over budget', 'Largest', 'Median error', 'Worst error', 'Off by over 15%'],
    rows,
  };
}

/** Measures every kind of reply on these traces with real tokenizers, beside DevTools where it reads them. */
export async function tokenTables(paths: readonly string[]): Promise<Table[]> {
  const pairs: Pair[] = [];
  const trees: PeerTreeSample[] = [];
  const diagnoses: string[] = [];
  const replies = SETTINGS.map(() => new Set<string>());
  for (const path of paths) {
    const session = await open(path);
    diagnoses.push(await diagnosis(session));
    for (const [index, settings] of SETTINGS.entries()) {
      for (const reply of await sweep(session.fork(settings))) replies[index].add(reply);
    }
    const peer = session.analysis.trace.kind === 'page' && (await peerTexts(path));
    if (!peer) continue;
    const compared = await pairsOf(session, peer);
    pairs.push(...compared.pairs);
    trees.push(...compared.trees);
  }
  const besidePeer = [
    ...(trees.length > 0 ? [formatTable(trees)] : []),
    ...(pairs.length > 0 ? [peerTable(pairs)] : []),
  ];
  return [...besidePeer, diagnosisTable(diagnoses), budgetTable(replies)];
}
