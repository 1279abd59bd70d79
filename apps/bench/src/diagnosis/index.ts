import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { cliOutput } from '../cli.js';
import { median, type Table } from '../table.js';
import { peerTexts } from '../tokens/subject.js';
import { gemmaTokens } from '../tokens/tokenizers.js';

interface Truth {
  /** A right diagnosis names all of it. Empty for a healthy page. */
  readonly evidence: readonly string[];
}

interface Finding {
  readonly severity: string;
  readonly fix: string;
}

interface Score {
  readonly name: string;
  readonly group: 'faulty' | 'healthy' | 'misc';
  readonly isRight: boolean;
  readonly inOpening: boolean;
  readonly inPeerOpening: boolean;
  readonly inPeerReplies: boolean;
  readonly tokens: number;
  readonly peerTokens: number | undefined;
}

const stemOf = (path: string) => path.replace(/\.(json|cpuprofile)(\.gz)?$/, '');

async function scoreOf(path: string): Promise<Score> {
  const { evidence }: Truth = JSON.parse(readFileSync(`${stemOf(path)}.truth.json`, 'utf8'));
  const maps = existsSync(`${stemOf(path)}.maps`) ? ['--source-maps', `${stemOf(path)}.maps`] : [];
  const [report, opening, peer] = await Promise.all([
    cliOutput('diagnose', path, '--json', ...maps),
    cliOutput('brief', path, ...maps),
    peerTexts(path),
  ]);
  const { findings }: { findings: Finding[] } = JSON.parse(report);
  const names = (text: string) => evidence.every((piece) => text.includes(piece));
  // Advice is not evidence, whatever words it happens to hold.
  const isNamedBy = (finding: Finding) => names(JSON.stringify({ ...finding, fix: undefined }));
  const name = basename(stemOf(path));
  const group = evidence.length === 0 ? 'healthy' : name.startsWith('misc-') ? 'misc' : 'faulty';
  const peerOpening = peer && Object.values(peer.opening).join('\n\n');
  return {
    name,
    group,
    isRight:
      group === 'healthy'
        ? findings.every(({ severity }) => severity !== 'problem')
        : findings.slice(0, group === 'misc' ? undefined : 1).some(isNamedBy),
    inOpening: names(opening),
    inPeerOpening: names(peerOpening ?? ''),
    inPeerReplies: names(JSON.stringify(peer ?? '')),
    tokens: gemmaTokens(opening),
    peerTokens: peerOpening === undefined ? undefined : gemmaTokens(peerOpening),
  };
}

/** Scores the CLI on every `case-*`, `node-*` and `misc-*` recording that has a truth file. */
export async function diagnosisTable(
  title: string,
  paths: readonly string[],
): Promise<Table & { readonly passed: boolean }> {
  const scores: Score[] = [];
  for (const path of paths) {
    if (/^(case|node|misc)-/.test(basename(path)) && existsSync(`${stemOf(path)}.truth.json`))
      scores.push(await scoreOf(path));
  }
  const [faulty, healthy, misc] = ['faulty', 'healthy', 'misc'].map((group) =>
    scores.filter((score) => score.group === group),
  );
  const count = (among: Score[], field: keyof Score) => among.filter((score) => score[field]).length;
  const share = (among: Score[], field: keyof Score) => `${count(among, field)} of ${among.length}`;
  const compared = scores.flatMap(({ tokens, peerTokens }) => (peerTokens ? { tokens, peerTokens } : []));
  const missed = scores.filter((score) => !score.isRight || !score.inOpening).map(({ name }) => name);
  return {
    title: `Causes named: ${title}`,
    header: ['Check', 'tracebrief', 'DevTools'],
    rows: [
      ['The first finding names all evidence', share(faulty, 'isRight'), 'has no findings'],
      ['The opening context holds it', share(faulty, 'inOpening'), share(faulty, 'inPeerOpening')],
      ['With the network, insight and call tree replies too', '', share(faulty, 'inPeerReplies')],
      ['A healthy page has no problem', share(healthy, 'isRight'), ''],
      ['The cause of a `misc-*` is among the findings', share(misc, 'isRight'), ''],
      [
        'Median opening context, Gemma 3 tokens',
        median(compared.map(({ tokens }) => tokens)),
        median(compared.map(({ peerTokens }) => peerTokens)),
      ],
      ['Missed', missed.join(', ') || 'none', ''],
    ],
    passed:
      faulty.filter((score) => score.isRight && score.inOpening).length >= faulty.length * 0.95 &&
      [...healthy, ...misc].every(({ isRight }) => isRight),
  };
}
