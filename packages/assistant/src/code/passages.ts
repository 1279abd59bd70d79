import type { CodeLocation } from '@tracebrief/analysis';
import type { Session } from '../types.js';
import { type Block, blockAt, blocksAround } from './blocks.js';
import { type Excerpt, type ExcerptReader, excerptReader, LONGEST_LINE } from './excerpt.js';
import { declarationsOf, declaredBy, importsOf, namesIn, usesOf } from './names.js';

/** A statement of this many lines is quoted whole for any line in it. */
const SHORT_STATEMENT = 16;
/** What is kept to each side of a line whose function is too long. */
const LINES_AROUND = 3;
/** More uses than this are of a shared helper, and say nothing of which one was slow. */
const MOST_USES = 3;
/** The cause's own function and the next: the callers of those further up are far from the fix. */
const LEADS_WITH_USES = 2;
const AWAITS = /\bawait\b|\.then\(/;

/** A line of code, or with line 0 a file's top level. */
export type Place = Pick<CodeLocation, 'url' | 'file' | 'line' | 'functionLine'>;

/** Lines that are worth quoting together. The first of its `forms` that fits is taken. */
export interface Passage {
  readonly excerpt: Excerpt;
  readonly forms: readonly (readonly Block[])[];
}

/** A passage that others are found from. `at` is the line that it is there for, and `whole` its function. */
interface Lead extends Passage {
  readonly url: string;
  readonly at: number;
  readonly whole: Block;
}

const isShort = ([first, last]: Block) => last - first < SHORT_STATEMENT;
const linesOf = ({ lines }: Excerpt, [first, last]: Block) => lines.slice(first, last + 1);

/** The largest short statement around a line, or else its function, or else the lines near it. */
function leadOn(excerpt: Excerpt, url: string, at: number, head = -1): Lead {
  const { lines } = excerpt;
  const statement = blocksAround(lines, at).findLast(isShort) ?? [at, at];
  const declared = head >= 0 && head <= at ? blockAt(lines, head) : statement;
  const own = declared[1] >= at ? declared : statement;
  const whole = statement[0] <= own[0] && statement[1] >= own[1] ? statement : own;
  const [first, last] = own;
  const near: Block = [
    Math.max(first, at - LINES_AROUND),
    Math.min(last, Math.max(at, first + LINES_AROUND) + LINES_AROUND),
  ];
  const forms = [...[whole, own].filter(isShort).map((block) => [block]), [[first, first], near] as const];
  return { excerpt, url, at, whole, forms };
}

function leadAt(reader: ExcerptReader, place: Place): Lead[] {
  const excerpt = reader.around(place, place.line);
  if (!excerpt) return [];
  const { url, line, functionLine } = place;
  const whole: Block = [0, excerpt.lines.length - 1];
  if (line === 0) return [{ excerpt, url, at: 0, whole, forms: [[whole]] }];
  const at = line - excerpt.from;
  if (excerpt.lines[at].length > LONGEST_LINE) return [];
  // A component that a compiler made into a function starts at its first tag.
  if (/^\s*(?:<(?:script|template)\b|$)/.test(excerpt.lines[at])) return [];
  return [leadOn(excerpt, url, at, functionLine - excerpt.from)];
}

const isWithin = (lead: Lead, { excerpt, whole: [first, last] }: Lead) =>
  lead.excerpt === excerpt && first <= lead.at && lead.at <= last;

/** The short declarations of the names in some blocks: options and data are often what a fix changes. */
function declaredFor({ excerpt, at }: Lead, blocks: readonly Block[]): Block[] {
  const names = blocks.flatMap((block) => linesOf(excerpt, block)).flatMap(namesIn);
  return declarationsOf(excerpt.lines, new Set(names), at).filter(isShort);
}

const each = ({ excerpt }: Lead, blocks: readonly Block[]): Passage[] =>
  blocks.map((block) => ({ excerpt, forms: [[block]] }));

/** A passage's own line, what that uses, and what those use. */
function lineAndInputs(lead: Lead): Passage[] {
  const line: Block[] = [[lead.at, lead.at]];
  const direct = declaredFor(lead, line);
  return each(lead, [...line, ...direct, ...declaredFor(lead, direct)]);
}

const declarations = (lead: Lead): Passage[] => [
  ...lineAndInputs(lead).slice(1),
  ...each(lead, declaredFor(lead, [lead.whole])),
];

/** Where what a passage declares is called, registered or awaited, in the files that were read anyway. */
function uses({ read }: ExcerptReader, lead: Lead): Lead[] {
  const names = declaredBy(lead.excerpt.lines[lead.whole[0]]);
  const found = read.flatMap((excerpt) => usesOf(excerpt.lines, names).map((at) => ({ excerpt, at })));
  if (found.length > MOST_USES) return [];
  return found.map(({ excerpt, at }) => leadOn(excerpt, excerpt.url, at));
}

/** An original's path has no origin to resolve against. */
const ROOT = 'file:///';

/** The functions that a line awaits, where it imports them from a neighbouring file. */
function awaited(reader: ExcerptReader, { excerpt, url, at }: Lead): Passage[] {
  const { file, lines } = excerpt;
  const names = new Set(namesIn(lines[at]));
  return importsOf(lines, names).flatMap((from) => {
    if (!URL.canParse(from, file === url ? url : ROOT + file)) return [];
    const { href } = new URL(from, file === url ? url : ROOT + file);
    const place = file === url ? { url: href, file: href } : { url, file: href.slice(ROOT.length) };
    const other = reader.around(place, 1);
    if (!other) return [];
    return declarationsOf(other.lines, names, -1).map((block) => ({ excerpt: other, forms: [[block]] }));
  });
}

/** What to quote for some places in the code, the most telling first. The first place is the cause's own. */
export function passagesFor(session: Session, places: readonly Place[]): Passage[] {
  const reader = excerptReader(session);
  const leads = places
    .flatMap((place) => leadAt(reader, place))
    .filter(
      (lead, at, all) =>
        lead.at !== lead.whole[0] || !all.slice(0, at).some((other) => isWithin(lead, other)),
    );
  if (leads.length === 0) return [];
  const [first, ...others] = leads;
  const users = leads.slice(0, LEADS_WITH_USES).flatMap((lead) => uses(reader, lead));
  // In a long function, what goes into the line tells more than the lines beside it.
  const isDeepInside = !isShort(first.whole) && first.at > first.whole[0];
  return [
    ...(isDeepInside ? [...each(first, [[first.whole[0], first.whole[0]]]), ...lineAndInputs(first)] : []),
    ...leads,
    ...[...leads, ...users].flatMap((lead) =>
      AWAITS.test(lead.excerpt.lines[lead.at]) ? [lead, ...awaited(reader, lead)] : [],
    ),
    ...declarations(first),
    { excerpt: first.excerpt, forms: [[first.whole]] },
    ...users,
    ...others.flatMap(declarations),
  ];
}
