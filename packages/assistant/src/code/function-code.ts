import {
  type CodeLocation,
  type FunctionCode,
  type FunctionProfile,
  timeByFunction,
} from '@tracebrief/analysis';
import { isInMinifiedLine } from '@tracebrief/analysis/internal';
import { fitLargest, type Section } from '@tracebrief/serialize';
import {
  type Frame,
  frameOf,
  NONE,
  type SliceId,
  type SliceRef,
  sliceKey,
  sliceRange,
  type Thread,
} from '@tracebrief/trace';
import {
  identifier,
  LookupError,
  listSection,
  location,
  lookUp,
  ms,
  sliceLabel,
  sum,
  urlLabel,
} from '../text/index.js';
import type { Session } from '../types.js';
import { listing } from './listing.js';
import { howToGetSource, redactedText } from './redacted-text.js';

const LEGEND = 'Code rows are line[:column] [ms sampled there]|code, and … stands for rows left out.';
/** Callees and inlined functions below this share of the total are not worth their tokens. */
const CALLEE_SHARE = 0.05;
const INLINED_SHARE = 0.2;
const MAX_CALLEES = 4;
const MAX_LINES_WITHOUT_CODE = 5;

const isScripted = ({ kind, url }: Frame) => kind === 'function' && url !== '';

/** The function itself; for a task or an event its costliest function; for a built-in its caller. */
export function functionOf({ analysis }: Session, ref: SliceRef): SliceRef | undefined {
  const { thread } = ref;
  const { frames, frame, parent } = thread.slices;
  if (isScripted(frameOf(ref))) return ref;
  const inside = timeByFunction(analysis, thread, sliceRange(thread.slices, ref.slice)).find(
    ({ key, longest }) => isScripted(frames[key]) && longest.slice >= ref.slice,
  );
  if (inside) return inside.longest;
  // With no samples, a call event still says where its function is.
  for (let slice = ref.slice; slice < thread.slices.subtreeEnd[ref.slice]; slice++) {
    if (frames[frame[slice]].name === 'FunctionCall' && frames[frame[slice]].url) return { thread, slice };
  }
  for (let slice: SliceId | typeof NONE = ref.slice; slice !== NONE; slice = parent[slice]) {
    if (isScripted(frames[frame[slice]])) return { thread, slice };
  }
  return undefined;
}

const timeOf = ({ costs }: FunctionCode) => sum(costs, ({ time }) => time);

function hotLines(session: Session, { costs }: FunctionCode): Section {
  const byLine = new Map<number, number>();
  for (const { line, time } of costs.filter((cost) => !isInMinifiedLine(cost)))
    byLine.set(line, (byLine.get(line) ?? 0) + time);
  return listSection(session, {
    items: [...byLine].sort((a, b) => b[1] - a[1]).slice(0, MAX_LINES_WITHOUT_CODE),
    row: ([line, time]) => `- line ${line}: ${ms(time)}`,
    rest: () => '…',
  });
}

function codeSections(session: Session, code: FunctionCode, place: CodeLocation): Section[] {
  if (!code.source) {
    return [
      `The source of ${urlLabel(session, place.file)} is not held. ${place.url.startsWith('node:') ? 'It is a part of Node.' : howToGetSource(session)}`,
      hotLines(session, code),
    ];
  }
  const text = redactedText(session, code.source);
  if (code.span) return [listing(session, text, code)];
  return place.line === 0
    ? [`In ${urlLabel(session, code.source.file)}:`, listing(session, text, code, code.costs[0])]
    : [
        'No function starts there in this text, which may be another version.',
        listing(session, text, code, place),
      ];
}

function inlinedSections(session: Session, code: FunctionCode): Section[] {
  if (!code.source || !code.span) return [];
  const name = `${identifier(session, code.span.name)} (${urlLabel(session, code.source.file)})`;
  return [
    `Inlined here, and counted as self time: ${name}, ${ms(timeOf(code))}`,
    listing(session, redactedText(session, code.source), code),
  ];
}

function calleeSection(session: Session, thread: Thread, { callees, total, self }: FunctionProfile): Section {
  if (total - self <= total * CALLEE_SHARE) return undefined;
  const worthNaming = callees.filter(({ time }) => time > total * CALLEE_SHARE).length;
  const write = (count: number) => {
    const rows = callees
      .slice(0, count)
      .map(({ slice, time }) => `- ${sliceLabel(session, { thread, slice })} ${ms(time)}`);
    const others = callees.slice(count);
    const othersTime = Math.min(
      total - self,
      sum(others, ({ time }) => time),
    );
    const rest = others.length > 0 ? [`- ${others.length} more, ${ms(othersTime)}`] : [];
    return ['Calls:', ...rows, ...rest].join('\n');
  };
  const limit = Math.max(1, Math.min(worthNaming, MAX_CALLEES));
  return (maxTokens) => fitLargest(limit, write, { maxTokens, countTokens: session.countTokens });
}

/** The reply of getFunctionCode. */
export function functionCode(session: Session, key: string): string {
  const found = lookUp(session, key);
  if (found.type !== 'slice')
    throw new LookupError('That key is not a call. Give the key of a function or a task.');
  const ref = functionOf(session, found);
  if (!ref)
    return session.reply(`No script ran in ${sliceLabel(session, found)}, so there is no code to show.`);

  const { thread, slice } = ref;
  const { code } = session.analysis;
  const place = code.locate(frameOf(ref));
  const profile = code.functionCode(thread, thread.slices.frame[slice]);
  const standIn =
    slice === found.slice ? '' : ` [${sliceKey(ref)}], the function behind [${sliceKey(found)}]`;
  return session.reply(
    profile.source && { legend: LEGEND },
    `Function ${location(session, place)}${standIn}: ${ms(profile.total)} in the recording, ${ms(profile.self)} self`,
    ...codeSections(session, profile, place),
    ...profile.inlined
      .filter((inlined) => timeOf(inlined) > profile.total * INLINED_SHARE)
      .flatMap((inlined) => inlinedSections(session, inlined)),
    calleeSection(session, thread, profile),
  );
}
