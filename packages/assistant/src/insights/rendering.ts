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
const MAX_SELECTORS = 5;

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
        items: shifts,
        row({ shift, culprits }) {
          const causes = culprits.slice(0, MAX_CULPRITS).map((culprit) => culpritText(session, culprit));
          const cause =
            causes.length > 0
              ? `likely ${causes.join(', ')}`
              : 'no image, font, iframe or animation explains it';
          return `- [${shift.key}] ${score(shift.score)} at ${ms(shift.time)} moved ${movedText(session, shift)}; ${cause}`;
        },
        rest: (hidden) =>
          `+${plural(hidden.length, 'shift')}, ${score(sum(hidden, ({ shift }) => shift.score))}`,
      }),
      otherClusters[0] &&
        `${plural(otherClusters.length, 'other cluster')}, up to ${score(otherClusters[0].score)} at ${ms(otherClusters[0].start)}`,
    ],
  },

  ForcedReflow: {
    passed: 'No task spent 30 ms on style and layout that a script forced.',
    fix: 'read layout before writing to the DOM.',
    headline: ({ time }) => ms(time),
    details: ({ time, callers, tasks }, session) => [
      listSection(session, {
        title: `${ms(time)} of style and layout, forced by:`,
        items: callers,
        row: (each) =>
          `- ${callerLabel(session, each)} ${ms(each.time)}${each.count > 1 ? ` x${each.count}` : ''}`,
        rest: (hidden) => `+${hidden.length} more, ${ms(sum(hidden, (each) => each.time))}`,
      }),
      listSection(session, {
        title: 'Under:',
        items: tasks.slice(0, MAX_TASKS),
        row: (task) => `- ${sliceLabel(session, task.entry)}${tasks.length > 1 ? ` ${ms(task.time)}` : ''}`,
      }),
      tasks.length > MAX_TASKS ? `+${plural(tasks.length - MAX_TASKS, 'task')}` : undefined,
    ],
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
      const slowest = selectors.slice(0, MAX_SELECTORS).filter(({ time }) => time * 10 >= selectors[0].time);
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
