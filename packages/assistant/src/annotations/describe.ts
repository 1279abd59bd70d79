import { explainTask, type WorkCause, type WorkKind } from '@tracebrief/analysis';
import { frameOf, type SliceRef } from '@tracebrief/trace';
import { clip } from '../text/clip.js';
import { ms, shortText, shortUrl } from '../text/index.js';
import type { Session } from '../types.js';

export const LABEL_LENGTH = 60;

const WORK: Partial<Record<WorkKind, string>> = {
  reflow: 'Forced reflow in ',
  gc: 'Garbage from ',
  rerender: 'Re-rendering ',
  framework: 'Updating ',
  hydration: 'Hydrating ',
  rendering: 'Rendering after ',
  waiting: 'Waiting in ',
};

function subjects(session: Session, cause: WorkCause): string[] {
  const { kind, ref, location, evidence } = cause;
  if (cause.kind === 'thirdParty') return [`Third party ${shortText(session, cause.entity)}`];
  if (cause.kind === 'modules') return [`Loading ${shortText(session, cause.package ?? 'modules')}`];
  const code = evidence.function?.code ?? location ?? evidence.libraries.at(0)?.hot.code;
  if (!code)
    return [frameOf(ref).name === 'RunTask' ? 'Browser work' : shortText(session, frameOf(ref).name)];
  const name = (WORK[kind] ?? '') + shortText(session, code.name);
  const file = shortUrl(session, code.file)
    .replace(/[?#].*/s, '')
    .split('/')
    .at(-1);
  return file ? [`${name} (${file}${code.mapped ? `:${code.line}` : ''})`, name] : [name];
}

/** A label with no model: where most of a task's time went, and how much. */
export function describeTask(session: Session, ref: SliceRef): string {
  const [hotspot] = explainTask(session.analysis, ref);
  const cost = `: ${ms(hotspot?.time ?? ref.thread.slices.duration[ref.slice])}`;
  const room = LABEL_LENGTH - cost.length;
  const choices = hotspot ? subjects(session, hotspot) : ['Many small pieces of work'];
  return (choices.find((choice) => choice.length <= room) ?? clip(choices[choices.length - 1], room)) + cost;
}
