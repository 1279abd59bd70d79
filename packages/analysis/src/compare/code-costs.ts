import type { Frame, Thread } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { timeByFunction } from '../attribution/index.js';
import { MINIFIED_COLUMN } from '../code/diagnostics.js';
import type { CodeLocation } from '../code/model.js';
import { sampledSites } from '../code/sampled-sites.js';
import { ALL_TIME } from '../trees/top-down.js';
import type { Subject } from './model.js';

interface CodeCost {
  readonly subject: Extract<Subject, { type: 'function' | 'activity' }>;
  readonly time: number;
}

/** Cheaper frames cannot add up to a change worth reporting, and naming them takes time. */
const LEAST_TIME = 500;
/** Below this a frame's samples are not searched for functions that V8 inlined into it. */
const HOT_TIME = 5000;
/** V8 inlines these callbacks in some runs and not in others, so they count as the function around them. */
const LOOP_CALLBACK =
  /^(?:\(anonymous\)|(?:map|flatMap|filter|forEach|reduce\w*|sort|toSorted|some|every|find\w*|from|replace\w*) callback) in /;
const PACKAGE = /^.*(node_modules\/(?:@[^/]+\/)?[^/]+)/;
/** Time that nothing is known about. */
const UNTELLING = /^(?:RunTask|\(program\))$/;

function functionSubject({
  name,
  file,
  functionLine,
  column,
  owner,
  mapped,
}: CodeLocation): CodeCost['subject'] {
  const library = owner === 'library' ? PACKAGE.exec(file)?.[1] : undefined;
  if (library) return { type: 'function', name: '(library code)', file: library, line: 0 };
  // A minifier hands out names anew in each build.
  const isMinified = !mapped && (column > MINIFIED_COLUMN || (name.length <= 2 && functionLine <= 2));
  if (isMinified) return { type: 'function', name: '(minified code)', file, line: 0 };
  return { type: 'function', name: name.replace(LOOP_CALLBACK, ''), file, line: functionLine };
}

function subjectOf({ code }: Analysis, frame: Frame): CodeCost['subject'] {
  const isCall = frame.url !== '' && (frame.kind === 'function' || frame.name === 'FunctionCall');
  return isCall
    ? functionSubject(code.locate(frame))
    : { type: 'activity', name: frame.name, url: frame.url };
}

/** A thread's time by the function to blame for it. One subject can come more than once. */
export function codeCosts(analysis: Analysis, thread: Thread): CodeCost[] {
  const { code } = analysis;
  const { frames } = thread.slices;
  const blamed = timeByFunction(analysis, thread, ALL_TIME)
    .map(({ key, time }) => ({ frame: key, time }))
    .filter(({ frame, time }) => time >= LEAST_TIME && !UNTELLING.test(frames[frame].name));
  const left = new Map(blamed.map(({ frame, time }) => [frame, time as number]));
  const hot = new Uint8Array(frames.length);
  for (const { frame, time } of blamed)
    hot[frame] = Number(time >= HOT_TIME && code.ownerOf(frames[frame]) === 'own');

  const inlined: CodeCost[] = [];
  for (const site of sampledSites(thread, hot)) {
    const credited = code.locate(frames[site.frame]);
    const actual = site.column < 0 && credited.mapped ? credited : code.locatePosition(site);
    const isSame = actual.file === credited.file && actual.functionLine === credited.functionLine;
    // Outside any function, a position tells more only when it names the file behind a bundle's top level.
    const isKnown = actual.functionLine > 0 || (actual.mapped && !credited.mapped);
    if (isSame || !isKnown || actual.owner !== 'own') continue;
    const time = Math.min(site.time, left.get(site.frame) ?? 0);
    left.set(site.frame, (left.get(site.frame) ?? 0) - time);
    inlined.push({ subject: functionSubject(actual), time });
  }
  return [
    ...[...left].map(([frame, time]) => ({ subject: subjectOf(analysis, frames[frame]), time })),
    ...inlined,
  ];
}
