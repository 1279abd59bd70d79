import { type FrameCost, type SearchResult, search } from '@tracebrief/analysis';
import { cached } from '@tracebrief/analysis/internal';
import { bytes, identifier, listSection, ms, msRange, msValue, plain, quoted, sum } from '../text/index.js';
import type { Session } from '../types.js';
import { COST_COLUMNS, costRow } from './hot.js';
import { requestTable } from './network.js';
import { timingRow } from './timings.js';
import { type WindowArgs, windowOf } from './window.js';

const MOST_ELEMENTS = 3;

/** All words of any one alternative must occur, in any case. Alternatives stand between `|`. */
function matcher({ redactor }: Session, query: string): (texts: readonly string[]) => boolean {
  // The marks that replies put where they shorten or redact match anything.
  const alternatives = query
    .toLowerCase()
    .split('|')
    .map((alternative) => alternative.split(/[\s…]+|\*{3}\d*|\*/).filter(Boolean));
  const matches = (texts: readonly string[]) => {
    const text = texts.join('\n').toLowerCase();
    return alternatives.some((words) => words.every((word) => text.includes(word)));
  };
  const redacted = new Map<string, string>();
  const redact = (text: string) => cached(redacted, text, () => redactor.text(text));
  // A match must survive redaction, or a model could guess a secret letter by letter.
  return (texts) => matches(texts) && (query === '' || matches(texts.map(redact)));
}

type Animation = SearchResult['animations'][number];

/** Those of one name that run the same way, the largest group first. One change can start thousands. */
function animationGroups(animations: readonly Animation[]): Animation[][] {
  const groups = new Map<string, Animation[]>();
  for (const animation of animations) {
    const { name, isOnMainThread, properties } = animation;
    cached(groups, JSON.stringify([name, isOnMainThread, properties]), () => []).push(animation);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

function animationRow(session: Session, group: readonly Animation[]): string {
  const [{ name, isOnMainThread, properties }] = group;
  const nodes = [...new Set(group.flatMap(({ nodeName }) => nodeName ?? []))];
  const named = nodes.slice(0, MOST_ELEMENTS).map((node) => plain(session, node));
  const elements =
    named.length > 0 ? ` on ${named.join(', ')}${nodes.length > named.length ? ' and others' : ''}` : '';
  const start = group.reduce((a, b) => (b.start < a.start ? b : a)).start;
  const end = group.reduce((a, b) => (b.end > a.end ? b : a)).end;
  const reason = properties.length > 0 ? ` (${plain(session, properties.join(', '))})` : '';
  return `- ${identifier(session, name || '(unnamed)')}${group.length > 1 ? ` ×${group.length}` : ''}${elements}, ${msRange({ start, end })}${isOnMainThread ? `, not composited${reason}` : ''}`;
}

/** The reply of findEvents. */
export function findEvents(session: Session, args: WindowArgs & { query: string }): string {
  const window = windowOf(session, args);
  const { frames, requests, timings, animations } = search(
    session.analysis,
    matcher(session, args.query),
    window,
  );
  if (frames.length + requests.length + timings.length + animations.length === 0) {
    return session.reply(
      `Nothing matches ${quoted(session, args.query)} in ${msRange(window)}. Try part of a function, file, event, URL or timing name; an empty query lists all.`,
    );
  }
  const selfTime = (costs: readonly FrameCost[]) => sum(costs, ({ self }) => self);
  const size = bytes(sum(requests, ({ transferBytes }) => transferBytes));
  return session.reply(
    listSection(session, {
      title: `Functions and events: ${frames.length}, ${ms(selfTime(frames))} self in all (${COST_COLUMNS})`,
      items: frames,
      row: (cost) => costRow(session, cost),
      rest: (hidden) => `+${hidden.length} more ${msValue(selfTime(hidden))}`,
    }),
    listSection(session, {
      title: `User timings and tracks: ${sum(timings, ({ count }) => count)}`,
      items: timings,
      row: (group) => timingRow(session, group),
      rest: (hidden) => `+${hidden.length} more names ${ms(sum(hidden, ({ total }) => total))}`,
    }),
    listSection(session, {
      title: `Animations: ${animations.length}`,
      items: animationGroups(animations),
      row: (group) => animationRow(session, group),
      rest: (hidden) => `+${sum(hidden, ({ length }) => length)} more`,
    }),
    requests.length > 0 ? `Requests: ${requests.length}, ${size}` : undefined,
    ...requestTable(session, requests),
  );
}
