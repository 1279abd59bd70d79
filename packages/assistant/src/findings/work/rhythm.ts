import type { WorkCause } from '@tracebrief/analysis';
import type { Voice } from '../voice.js';

/** Fewer runs than this are separate events, not a stream. */
const MANY_RUNS = 5;
const TYPING = /^(?:input|beforeinput|key\w+)$/;

interface Rhythm {
  readonly when: string;
  readonly fix: string;
  /** It comes many times a second, where typing comes a few times. */
  readonly isStream: boolean;
}

/** What runs some work again and again, where its triggers show that. */
export function rhythmOf(voice: Voice, { evidence, tasks, time }: WorkCause): Rhythm | undefined {
  const [first] = evidence.triggers;
  if (first?.type === 'listener' && TYPING.test(first.event))
    return {
      isStream: false,
      when: 'on each keystroke',
      fix: 'Debounce it, so that it runs once the user stops typing.',
    };
  if (!first || tasks.length < MANY_RUNS || tasks.some((task) => task.time > time / 2)) return undefined;
  if (first.type === 'listener' && first.isContinuous) {
    const observer = { scroll: ', or use an IntersectionObserver', resize: ', or use a ResizeObserver' }[
      first.event
    ];
    return {
      isStream: true,
      when: `on each ${voice.name(first.event)}`,
      fix: `Throttle it, and update only what has changed or is visible${observer ?? ''}.`,
    };
  }
  const how = first.type === 'scheduled' ? first.scheduling.how : undefined;
  if (how !== 'animationFrame' && how !== 'interval' && how !== 'timeout') return undefined;
  return {
    isStream: true,
    when: how === 'animationFrame' ? 'on each frame' : 'on a timer',
    fix: 'Run it less often and only for what has changed or is visible, and move set-up work out of it.',
  };
}

/** ` on each keystroke`, or nothing. */
export function whenText(voice: Voice, cause: WorkCause): string {
  const rhythm = rhythmOf(voice, cause);
  return rhythm ? ` ${rhythm.when}` : '';
}

/** What to do about work by when it runs. Off a page's main thread, when it runs is not the trouble. */
export function timingFix(voice: Voice, cause: WorkCause): string | undefined {
  if (voice.session.analysis.trace.kind !== 'page' || cause.ref.thread.role !== 'main') return undefined;
  const { navigations, interactions } = voice.session.analysis.trace.page;
  const load = navigations.findLast(({ kind, start }) => kind === 'hard' && start <= cause.start);
  const isStartUp = load && !interactions.some(({ start }) => start > load.start && start <= cause.start);
  return (
    rhythmOf(voice, cause)?.fix ??
    (isStartUp
      ? 'It runs at start-up: do it on demand, when it is first needed, or ahead of time on the server, or in a worker.'
      : 'It blocks the main thread: if the work is needed, move it to a worker, or split it with scheduler.yield().')
  );
}
