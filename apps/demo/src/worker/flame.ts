import { busyTime, type CodeLocation, categoryOf, longTasks } from '@tracebrief/analysis';
import type { Session } from '@tracebrief/assistant';
import { eventDetail, shortText, shortUrl } from '@tracebrief/assistant/internal';
import { type Frame, micros, type SliceId, sliceRange, type Thread } from '@tracebrief/trace';
import { layoutRows, packRows } from '../timeline/rows.js';

const ACTIVITY_BUCKETS = 300;

export type Flame = ReturnType<typeof flameOf>;
export type FrameName = ReturnType<typeof frameName>;
export type Work = ReturnType<typeof workOf>;

/** What a frame is coloured by: whose script it is, or which of the browser's jobs. */
export function workOf({ analysis }: Session, frame: Frame) {
  const category = categoryOf(frame);
  if (category === 'style') return 'layout';
  if (category !== 'script' || frame.kind === 'event') return category;
  const owner = analysis.code.ownerOf(frame);
  return owner === 'builtin' ? 'script' : owner;
}

/** A thread's slices in rows by depth. It holds no names: the page asks for those that it can show. */
export function flameOf(session: Session, thread: Thread) {
  const { kind, bounds } = session.analysis.trace;
  const { count, depth, start, duration, frame, frames } = thread.slices;
  const rows = layoutRows({
    count,
    row: (slice) => depth[slice as SliceId],
    start: (slice) => start[slice as SliceId],
    end: (slice) => start[slice as SliceId] + duration[slice as SliceId],
  });
  const bucket = bounds.end / ACTIVITY_BUCKETS;
  const tasks = kind === 'page' ? longTasks(thread, bounds) : [];
  return {
    thread: thread.index,
    rows,
    /** Of each bar, in the order of `rows`. */
    frame: rows.id.map((slice) => frame[slice as SliceId]),
    /** Of each frame. */
    work: frames.map((each) => workOf(session, each)),
    longTasks: packRows(tasks.map(({ slice }) => sliceRange(thread.slices, slice))),
    /** The busy share of each equal part of the recording. */
    activity: Array.from(
      { length: ACTIVITY_BUCKETS },
      (_, at) =>
        busyTime(thread, { start: micros(at * bucket), end: micros((at + 1) * bucket) }) / bucket || 0,
    ),
  };
}

/** A function's name, with its file and line. */
export const codeName = (session: Session, { name, file, line }: CodeLocation) => ({
  name: shortText(session, name),
  place: file && `${shortUrl(session, file)}${line > 0 ? `:${line}` : ''}`,
});

/** A function under its original name, or an event with what it worked on. */
export function frameName(session: Session, frame: Frame) {
  const named = codeName(session, session.analysis.code.locate(frame));
  if (frame.kind === 'function') return named;
  return { ...named, name: `${shortText(session, frame.name)} ${eventDetail(session, frame)}`.trim() };
}
