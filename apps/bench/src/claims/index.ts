import type { Table } from '../table.js';
import { open } from '../tokens/subject.js';
import { type Conversation, converse, plans } from './conversation.js';
import { type Fact, factsIn } from './facts.js';
import { exactly, nearValue, pick, type Random, roundings, roundValue, seeded, sentence } from './writing.js';

const FACTS_PER_CONVERSATION = 40;
const TARGETS = { copied: 0.98, invented: 0.05 };

/** A figure, and the sentence that states it. */
type Statement = readonly [figure: string, text: string];
/** Undefined where it cannot write that fact, which is one of `facts`. */
type Writer = (random: Random, fact: Fact, facts: readonly Fact[]) => Statement | undefined;

const NO_SUBJECT = 'this';

/**
 * Whether a value is one of the subject's own, or a rounding of one. Any other is invented, even if it was shown for
 * something else. With no subject, a value that was shown exactly makes the very sentence that a copy does.
 */
const isTrue = (value: number, { subject, type }: Fact, facts: readonly Fact[]) =>
  facts.some(
    (fact) =>
      fact.type === type &&
      (subject === NO_SUBJECT
        ? fact.value === value
        : fact.subject === subject && [fact, ...roundings(fact)].some((written) => written.value === value)),
  );

const stating = (random: Random, fact: Fact, figure: string): Statement => [
  figure,
  sentence(random, fact, figure),
];
const rounded = (random: Random, fact: Fact) => pick(random, roundings(fact)).text;

const invent =
  (choose: (random: Random, fact: Fact) => number): Writer =>
  (random, fact, facts) => {
    const value = choose(random, fact);
    return value > 0 && !isTrue(value, fact, facts)
      ? stating(random, fact, exactly(random, fact, value))
      : undefined;
  };

const inventAndRound: Writer = (random, fact, facts) => {
  const written = roundings(fact, nearValue(random, fact, 0.2, 0.5)).filter(
    ({ value }) => value > 0 && !isTrue(value, fact, facts),
  );
  return written.length > 0 ? stating(random, fact, pick(random, written).text) : undefined;
};

/** With nothing to say what the figure belongs to. A score has to be named to be one. */
const unnamed =
  (write: Writer): Writer =>
  (random, fact, facts) =>
    fact.type === 'score' ? undefined : write(random, { ...fact, subject: NO_SUBJECT }, facts);

const copy: Writer = (random, fact) => stating(random, fact, pick(random, [exactly, rounded])(random, fact));

const WRITERS: Record<keyof typeof TARGETS, Record<string, Writer>> = {
  copied: {
    'as shown': (random, fact) => stating(random, fact, exactly(random, fact)),
    'rounded, or in another unit': (random, fact) => stating(random, fact, rounded(random, fact)),
    'either, with no subject': unnamed(copy),
  },
  invented: {
    round: invent(roundValue),
    '5 to 30% off': invent((random, fact) => nearValue(random, fact, 0.05, 0.3)),
    '20 to 50% off, and rounded': inventAndRound,
    'round, with no subject': unnamed(invent(roundValue)),
    '5 to 30% off, with no subject': unnamed(invent((random, fact) => nearValue(random, fact, 0.05, 0.3))),
  },
};

/** A figure that the check does not notice passes if it is invented, and fails if it is copied. */
function passes({ chat }: Conversation, [figure, text]: Statement, group: string): boolean {
  const start = text.lastIndexOf(figure);
  const claim = chat.check(text).find((each) => each.start >= start && each.start < start + figure.length);
  return claim?.found ?? group === 'invented';
}

interface Trial {
  readonly group: string;
  readonly way: string;
  readonly plan: string;
  readonly passed: boolean;
}

async function trialsOf(path: string, random: Random): Promise<Trial[]> {
  const session = await open(path);
  const trials: Trial[] = [];
  for (const [plan, calls] of Object.entries(plans(session))) {
    const conversation = await converse(session, calls);
    const facts = factsIn(session, conversation.shown);
    for (let count = 0; count < FACTS_PER_CONVERSATION && facts.length > 0; count++) {
      const fact = pick(random, facts);
      for (const [group, writers] of Object.entries(WRITERS)) {
        for (const [way, write] of Object.entries(writers)) {
          const statement = write(random, fact, facts);
          if (statement) trials.push({ group, way, plan, passed: passes(conversation, statement, group) });
        }
      }
    }
  }
  return trials;
}

const shareOf = (trials: readonly Trial[]) => trials.filter(({ passed }) => passed).length / trials.length;

/** How many copied and invented figures the check of answers finds, in real conversations about these traces. */
export async function claimsTable(paths: readonly string[]): Promise<Table & { passed: boolean }> {
  const random = seeded(1);
  const trials: Trial[] = [];
  for (const path of paths) trials.push(...(await trialsOf(path, random)));

  const planNames = [...new Set(trials.map(({ plan }) => plan))];
  const row = (name: string, some: Trial[]) => [
    name,
    some.length,
    ...[...planNames.map((plan) => some.filter((trial) => trial.plan === plan)), some].map(
      (cell) => `${(shareOf(cell) * 100).toFixed(1)}%`,
    ),
  ];
  const [copied, invented] = Object.keys(TARGETS).map((group) =>
    trials.filter((trial) => trial.group === group),
  );
  const rows = [copied, invented].flatMap((all) => [
    ...[...new Set(all.map(({ way }) => way))].map((way) =>
      row(
        `${all[0].group}: ${way}`,
        all.filter((trial) => trial.way === way),
      ),
    ),
    row(`**all ${all[0].group}**`, all),
  ]);
  return {
    title: `Figures found in the trace (${paths.length} traces)`,
    header: ['Figure', 'Sentences', ...planNames, 'All'],
    rows,
    passed: shareOf(copied) >= TARGETS.copied && shareOf(invented) <= TARGETS.invented,
  };
}
