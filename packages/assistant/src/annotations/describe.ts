import { explainTask, type Hotspot } from '@tracebrief/analysis';
import { frameOf, type SliceRef } from '@tracebrief/trace';
import { clip } from '../text/clip.js';
import { ms, shortText, shortUrl } from '../text/index.js';
import type { Session } from '../types.js';

export const LABEL_LENGTH = 60;

const WORK: Record<Hotspot['kind'], string> = {
  script: '',
  library: '',
  browser: '',
  parsing: '',
  reflow: 'Forced reflow in ',
  gc: 'Garbage from ',
  rerender: 'Re-rendering ',
  framework: 'Updating ',
  rendering: 'Rendering after ',
  thirdParty: 'Third party ',
};

function subjects(session: Session, { kind, code, entity, ref }: Hotspot): string[] {
  if (!code)
    return [frameOf(ref).name === 'RunTask' ? 'Browser work' : shortText(session, frameOf(ref).name)];
  const name = WORK[kind] + shortText(session, entity ?? code.name);
  const file = shortUrl(session, code.file)
    .replace(/[?#].*/s, '')
    .split('/')
    .at(-1);
  return file ? [`${name} (${file}${code.mapped ? `:${code.line}` : ''})`, name] : [name];
}

/** A label with no model: where most of a task's time went, and how much. */
export function describeTask(session: Session, ref: SliceRef): string {
  const [hotspot] = explainTask(session.analysis, ref)
    .flat()
    .flatMap((link) => (link.type === 'work' ? link.hotspot : []))
    .sort((a, b) => b.time - a.time);
  const cost = `: ${ms(hotspot?.time ?? ref.thread.slices.duration[ref.slice])}`;
  const room = LABEL_LENGTH - cost.length;
  const choices = hotspot ? subjects(session, hotspot) : ['Many small pieces of work'];
  return (choices.find((choice) => choice.length <= room) ?? clip(choices[choices.length - 1], room)) + cost;
}
