import { median, type Table } from '../table.js';
import { peerTexts } from '../tokens/subject.js';
import { gemmaTokens } from '../tokens/tokenizers.js';
import { type RecordedCase, recordedCases } from './cases.js';
import { runCase } from './run.js';
import { missingEvidence, savingError } from './score.js';
import { isRight, share, summaryRows } from './summary.js';

async function measure(subject: RecordedCase) {
  const [{ session, score }, peer] = await Promise.all([runCase(subject), peerTexts(subject.path)]);
  const { metric = '', recordedMs } = subject.truth;
  const opening = session.brief();
  const peerOpening = peer && Object.values(peer.opening).join('\n\n');
  const names = (text = '') => missingEvidence(subject, text).length === 0;
  return {
    subject,
    score,
    inOpening: names(opening),
    inPeerOpening: names(peerOpening),
    inPeerReplies: names(JSON.stringify(peer && { ...peer, savings: undefined })),
    tokens: gemmaTokens(opening),
    peerTokens: peerOpening && gemmaTokens(peerOpening),
    peerSavingError: recordedMs && savingError(peer?.savings[metric.toUpperCase()] ?? 0, recordedMs),
  };
}

/** Scores every recording that has a truth file, beside DevTools. */
export async function diagnosisTable(
  title: string,
  paths: readonly string[],
): Promise<Table & { readonly passed: boolean }> {
  const results: Awaited<ReturnType<typeof measure>>[] = [];
  for (const subject of recordedCases(paths)) results.push(await measure(subject));
  const faulty = results.filter(({ subject }) => subject.truth.evidence.length > 0);
  const holds = (text: 'inOpening' | 'inPeerOpening' | 'inPeerReplies') =>
    share(faulty.map((result) => result[text]));
  const compared = results.flatMap(({ tokens, peerTokens }) => (peerTokens ? { tokens, peerTokens } : []));
  // Only a planted truth asks for its evidence in the opening context too.
  const missed = results
    .filter(({ subject, score, inOpening }) => !isRight(score) || !(inOpening || subject.truth.metric))
    .map(({ subject }) => subject.name);
  const summary = summaryRows(
    results.map(({ score }) => score),
    results.flatMap(({ peerSavingError }) => peerSavingError ?? []),
  );
  return {
    title: `Causes named: ${title}`,
    header: ['Check', 'tracebrief', 'DevTools'],
    rows: [
      ...summary.map(([label, ours, theirs = '']) => [label, ours, theirs]),
      ['The opening context holds the evidence', holds('inOpening'), holds('inPeerOpening')],
      ['With the network, insight and call tree replies too', '', holds('inPeerReplies')],
      [
        'Median opening context, Gemma 3 tokens',
        median(compared.map(({ tokens }) => tokens)),
        median(compared.map(({ peerTokens }) => peerTokens)),
      ],
      ['Missed', missed.join(', ') || 'none', ''],
    ],
    passed: results.length > 0 && missed.length === 0,
  };
}
