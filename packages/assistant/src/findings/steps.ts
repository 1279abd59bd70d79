import type { Basis, InputPhase, Step, WorkCause } from '@tracebrief/analysis';
import { causeOfStep } from '@tracebrief/analysis/internal';
import { sliceKey } from '@tracebrief/trace';
import { ms, sum } from '../text/index.js';
import { animationText } from './load/paints.js';
import type { Voice } from './voice.js';
import { type ChainStep, schedulingText } from './work/index.js';

/** One row of a path or a chain. */
export interface Row extends ChainStep {
  /** Of its link to the next row. The default is `observed`. */
  readonly basis?: Basis;
}

export const INPUT_PHASES: Record<InputPhase, string> = {
  inputDelay: 'input delay',
  processing: 'processing',
  presentation: 'presentation delay',
};

/** What a request's time went to, where that is more than a round trip. */
const REQUEST_PHASES = {
  redirects: 'redirects to',
  queue: 'queue for',
  connect: 'connecting for',
  server: 'server for',
  download: 'download of',
  stall: 'stalled stream of',
  latency: 'round trip for',
};

const ACTIVITIES = {
  script: 'script',
  gc: 'garbage collection',
  style: 'rendering',
  layout: 'rendering',
  paint: 'rendering',
  parse: 'parsing',
  other: 'browser work',
};

/** Whom some work is owed to, in a word. */
function workLabel(voice: Voice, { evidence, scripts }: WorkCause): string | undefined {
  const { function: own, components, libraries } = evidence;
  const name = own?.code.name ?? components[0]?.name;
  const from = libraries[0]?.entry.package;
  return name ? voice.name(name) : from ? voice.text(from) : scripts[0] && voice.url(scripts[0]);
}

function threadRow(voice: Voice, step: Step & { type: 'thread' }) {
  const { activity, longest, phase, thread } = step;
  const cause = activity === 'script' ? causeOfStep(voice.session.analysis, step) : undefined;
  const work = (cause && workLabel(voice, cause)) || (activity ? ACTIVITIES[activity] : 'idle');
  const place = phase
    ? INPUT_PHASES[phase]
    : thread.role === 'main'
      ? ''
      : thread.name.startsWith('Service')
        ? 'service worker'
        : 'worker';
  return { text: place ? `${place}: ${work}` : work, key: longest && sliceKey(longest) };
}

function subjectOf(voice: Voice, step: Step): Pick<Row, 'text' | 'key'> {
  switch (step.type) {
    case 'request': {
      const { request, phase } = step;
      const how =
        phase === 'server' && request.fromServiceWorker
          ? 'service worker for'
          : phase && REQUEST_PHASES[phase];
      return { text: `${how ? `${how} ` : ''}${voice.url(request.url)}`, key: request.key };
    }
    case 'thread':
      return threadRow(voice, step);
    case 'timer':
      return { text: schedulingText(voice, step.scheduling) };
    case 'animation':
      return { text: animationText(voice, step.animation) };
    case 'presentation':
      return { text: 'frame to screen' };
    case 'unexplained':
      return { text: 'unexplained' };
  }
}

export const stepRow = (voice: Voice, step: Step): Row => ({
  ...subjectOf(voice, step),
  time: step.end - step.start,
  basis: step.basis,
});

/** Many rows keep their two ends, and one row with the time of all between them. */
export function folded<Item extends Row>(rows: readonly Item[], most: number): (Item | Row)[] {
  if (rows.length <= most) return [...rows];
  const ends = Math.floor(most / 2);
  const middle = rows.slice(ends, -ends);
  const basis = middle.some((row) => row.basis === 'inferred') ? 'inferred' : 'observed';
  const rest: Row = {
    text: `${middle.length} more steps`,
    time: sum(middle, ({ time }) => time ?? 0),
    basis,
  };
  return [...rows.slice(0, ends), rest, ...rows.slice(-ends)];
}

export const rowText = ({ text, time, key, detail }: Row): string =>
  `${text}${key ? ` [${key}]` : ''}${time === undefined ? '' : ` ${ms(time)}`}${detail ? ` (${detail})` : ''}`;

/** Rows on one line. `~` stands for `>` after a link that is inferred. */
export const rowsText = (rows: readonly Row[]): string =>
  rows
    .map(
      (row, index) =>
        (index === 0 ? '' : rows[index - 1].basis === 'inferred' ? ' ~ ' : ' > ') + rowText(row),
    )
    .join('');
