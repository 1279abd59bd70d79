import type { InsightData, ShiftCulprit } from '@tracebrief/analysis';
import { type LayoutShift, sliceKey } from '@tracebrief/trace';
import {
  frameLabel,
  functionLabel,
  identifier,
  listSection,
  ms,
  msValue,
  plain,
  plural,
  quoted,
  requestLabel,
  score,
  sliceLabel,
  sum,
  urlLabel,
} from '../text/index.js';
import type { Session } from '../types.js';
import { phrases, type Wordings } from './wording.js';

const MAX_CULPRITS = 3;
const MAX_TASKS = 5;
const MAX_SELECTORS = 3;
/** Callers with less of the time than this share one row. */
const MINOR_SHARE = 0.02;

const moreTime = (items: readonly { time: number }[]) =>
  `+${items.length} more, ${ms(sum(items, ({ time }) => time))}`;

const phasesOf = ({ inputDelay, processing, presentationDelay }: InsightData<'INPBreakdown'>) => [
  { name: 'input delay', time: inputDelay },
  { name: 'processing', time: processing },
  { name: 'presentation', time: presentationDelay },
];

function culpritText(session: Session, culprit: ShiftCulprit): string {
  switch (culprit.type) {
    case 'image':
      return `unsized image ${culprit.request ? requestLabel(session, culprit.request) : urlLabel(session, culprit.url)}`;
    case 'font':
      return `font ${requestLabel(session, culprit.request)}`;
    case 'iframe':
      return `new iframe${culprit.url ? ` ${urlLabel(session, culprit.url)}` : ''}`;
    case 'animation':
      return `animation ${quoted(session, culprit.name)} of ${plain(session, culprit.properties.join(' '))}`;
  }
}

function movedText(session: Session, { nodes }: LayoutShift): string {
  const names = [...new Set(nodes.flatMap(({ name }) => name ?? []))].slice(0, 5);
  return names.length > 0
    ? names.map((name) => plain(session, name, 40)).join(', ')
    : plural(nodes.length, 'element');
}

/** Shifts that moved the same elements for the same reason, as each frame of an animation does, share a row. */
function alikeShifts(session: Session, shifts: InsightData<'CLSCulprits'>['shifts']) {
  const groups = new Map<string, { largest: LayoutShift; count: number; total: number; story: string }>();
  for (const { shift, culprits } of shifts) {
    const causes = culprits.slice(0, MAX_CULPRITS).map((culprit) => culpritText(session, culprit));
    const cause = causes.length > 0 ? `likely ${causes.join(', ')}` : 'likely a script, named in its details';
    const story = `moved ${movedText(session, shift)}; ${cause}`;
    const { largest = shift, count = 0, total = 0 } = groups.get(story) ?? {};
    groups.set(story, { largest, count: count + 1, total: total + shift.score, story });
  }
  return [...groups.values()].sort((a, b) => b.total - a.total);
}

const callerLabel = (session: Session, { caller }: InsightData<'ForcedReflow'>['callers'][number]) =>
  'kind' in caller ? frameLabel(session, caller) : functionLabel(session, caller);

/** What the main thread did to answer input and to keep the layout. */
export const RENDERING: Wordings = {
  INPBreakdown: {
    headline(data) {
      const [largest] = phasesOf(data).sort((a, b) => b.time - a.time);
      return `${largest.name} ${ms(largest.time)}`;
    },
    details(data, session) {
      const { type, key, start, end } = data.interaction;
      const phases = phrases(...phasesOf(data).map(({ name, time }) => `${name} ${msValue(time)}`));
      return [`Longest: ${identifier(session, type)} [${key}] ${ms(end - start)} = ${phases}`];
    },
  },

  CLSCulprits: {
    passed: 'No layout shift.',
    headline: ({ shifts }) => {
      const culprit = shifts.find(({ culprits }) => culprits.length > 0)?.culprits[0];
      return phrases(plural(shifts.length, 'shift'), culprit?.type);
    },
    details: ({ cluster, shifts, otherClusters }, session) => [
      listSection(session, {
        title: `Worst cluster ${score(cluster.score)}:`,
        items: alikeShifts(session, shifts),
        row({ largest, count, total, story }) {
          const amount = count > 1 ? `${score(total)} in ${count} shifts, the largest` : score(total);
          return `- [${largest.key}] ${amount} at ${ms(largest.time)} ${story}`;
        },
        rest: (hidden) =>
          `+${plural(
            sum(hidden, ({ count }) => count),
            'shift',
          )}, ${score(sum(hidden, ({ total }) => total))}`,
      }),
      otherClusters[0] &&
        `${plural(otherClusters.length, 'other cluster')}, up to ${score(otherClusters[0].score)} at ${ms(otherClusters[0].start)}`,
    ],
  },

  ForcedReflow: {
    passed: 'No task spent 30 ms on style and layout that a script forced.',
    fix: 'read layout before writing to the DOM.',
    headline: ({ time }) => ms(time),
    details({ time, callers, tasks }, session) {
      const isMinor = (each: { time: number }) => each.time < time * MINOR_SHARE;
      const minor = callers.slice(1).filter(isMinor);
      return [
        listSection(session, {
          title: `${ms(time)} of style and layout, forced by:`,
          items: callers.slice(0, callers.length - minor.length),
          row: (each) =>
            `- ${callerLabel(session, each)} ${ms(each.time)}${each.count > 1 ? ` ×${each.count}` : ''}`,
          rest: (hidden) => moreTime(hidden),
        }),
        minor.length > 0 ? moreTime(minor) : undefined,
        `${tasks.length > 1 ? 'Worst under' : 'Under'} ${sliceLabel(session, tasks[0].entry)}`,
        tasks.length > 1
          ? `Tasks: ${tasks
              .slice(0, MAX_TASKS)
              .map((task) => `[${sliceKey(task)}] ${ms(task.time)}`)
              .join(', ')}${tasks.length > MAX_TASKS ? `, ${moreTime(tasks.slice(MAX_TASKS))}` : ''}`
          : undefined,
      ];
    },
  },

  DOMSize: {
    passed: 'No large layout or style recalculation took 40 ms.',
    headline: ({ updates: [{ type, duration }] }) => `${type} ${ms(duration)}`,
    details: ({ updates, stats }, session) => [
      listSection(session, {
        items: updates.slice(0, MAX_TASKS),
        row: (update) =>
          `- ${update.type} [${sliceKey(update)}] ${ms(update.duration)}, ${update.size} ${update.type === 'layout' ? 'objects' : 'elements'}`,
      }),
      updates.length > MAX_TASKS
        ? `+${updates.length - MAX_TASKS} more, ${ms(sum(updates.slice(MAX_TASKS), ({ duration }) => duration))}`
        : undefined,
      stats &&
        phrases(
          plural(stats.elements, 'element'),
          `depth ${stats.depth} at ${plain(session, stats.deepestNode, 40)}`,
          `${stats.mostChildren} children in ${plain(session, stats.widestNode, 40)}`,
        ),
    ],
  },

  SlowCSSSelector: {
    passed: 'No selector took 0.5 ms.',
    headline: ({ selectors }) => `slowest ${ms(selectors[0].time)}`,
    details({ selectors }, session, { evidence }) {
      const mostTried = selectors.toSorted((a, b) => b.attempts - a.attempts).slice(0, 1);
      const totals = (['attempts', 'matches'] as const).map((field) => sum(selectors, (each) => each[field]));
      const slowest = selectors.slice(0, MAX_SELECTORS).filter(({ time }) => time * 2 >= selectors[0].time);
      return [
        listSection(session, {
          title: `Selector ms, attempts, matches; all ${msValue(sum(selectors, ({ time }) => time))}, ${totals.join(', ')}${evidence[0] ? ` [${evidence[0]}]` : ''}:`,
          items: [...new Set([...slowest, ...mostTried])],
          row: ({ selector, time, attempts, matches }) =>
            `- ${quoted(session, selector)} ${msValue(time)}, ${attempts}, ${matches}`,
        }),
      ];
    },
  },

  Viewport: {
    fix: 'width=device-width.',
    headline: () => 'not for mobile',
    details: ({ mobileOptimized, content, delayedTaps }, session) => [
      phrases(
        mobileOptimized ? 'Fit for mobile' : 'Taps can lag 300 ms on mobile',
        content === undefined
          ? !mobileOptimized && 'no viewport tag seen'
          : `viewport ${quoted(session, content)}`,
      ),
      listSection(session, {
        items: delayedTaps,
        row: ({ key, start, processingStart }) => `- [${key}] waited ${ms(processingStart - start)}`,
      }),
    ],
  },
};
