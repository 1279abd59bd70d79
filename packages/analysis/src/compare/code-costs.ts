import type { Frame, Thread } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { ownerOf, timeByFunction } from '../attribution/index.js';
import { frameRoles, isCondition } from '../attribution/roles.js';
import { isInMinifiedLine } from '../code/minified.js';
import type { CodeLocation } from '../code/model.js';
import { sampledSites } from '../code/sampled-sites.js';
import type { Amount, Subject } from './model.js';
import { totalsWithCpu } from './task-times.js';

interface CodeCost extends Omit<Amount, 'id'> {
  readonly subject: Extract<Subject, { type: 'function' | 'activity' }>;
}

/** Cheaper frames cannot add up to a change worth reporting, and naming them takes time. */
const LEAST_TIME = 500;
/** Below this a frame's samples are not searched for functions that V8 inlined into it. */
const HOT_TIME = 5000;
/** Time that nothing is known about. */
const UNTELLING = /^(?:RunTask|\(program\))$/;

export function functionSubject(location: CodeLocation): CodeCost['subject'] & { type: 'function' } {
  const { name, anonymous, within, file, functionLine, column, mapped } = location;
  // A minifier hands out names anew in each build.
  const isMinified = !mapped && (isInMinifiedLine({ column }) || (name.length <= 2 && functionLine <= 2));
  if (isMinified) return { type: 'function', name: '(minified code)', file, line: 0 };
  // V8 inlines callbacks in some runs and not in others, so they count as the function around them.
  return { type: 'function', name: (anonymous && within) || name, file, line: functionLine };
}

function subjectOf(analysis: Analysis, frame: Frame): CodeCost['subject'] {
  const isCall = frame.url !== '' && (frame.kind === 'function' || frame.name === 'FunctionCall');
  if (!isCall) return { type: 'activity', name: frame.name, url: frame.url };
  const { role, package: name } = ownerOf(analysis, frame);
  return name && role !== 'app'
    ? { type: 'function', name: '(library code)', file: `node_modules/${name}`, line: 0 }
    : functionSubject(analysis.code.locate(frame));
}

/** A thread's time by the function to blame for it, without the cost of recording. One subject can come more than once. */
export function codeCosts(analysis: Analysis, thread: Thread): CodeCost[] {
  const { code } = analysis;
  const { frames } = thread.slices;
  const roleOf = frameRoles(analysis, thread);
  const blamed = totalsWithCpu(analysis, thread, timeByFunction).filter(
    ({ key, value }) => value >= LEAST_TIME && !UNTELLING.test(frames[key].name) && !isCondition(roleOf(key)),
  );
  const costs = new Map(blamed.map((total) => [total.key, { ...total, left: total.value }]));
  const hot = new Uint8Array(frames.length);
  for (const { key, value } of blamed)
    hot[key] = Number(value >= HOT_TIME && code.ownerOf(frames[key]) === 'own');
  const portion = ({ value, cpu }: Omit<Amount, 'id'>, time: number) => ({
    value: time,
    cpu: cpu && (cpu * time) / value,
  });

  const inlined: CodeCost[] = [];
  for (const site of sampledSites(thread, hot)) {
    const credited = code.locate(frames[site.frame]);
    const actual = site.column < 0 && credited.mapped ? credited : code.locatePosition(site);
    const isSame = actual.file === credited.file && actual.functionLine === credited.functionLine;
    // Outside any function, a position tells more only when it names the file behind a bundle's top level.
    const isKnown = actual.functionLine > 0 || (actual.mapped && !credited.mapped);
    const cost = costs.get(site.frame);
    if (!cost || isSame || !isKnown || actual.owner !== 'own') continue;
    const time = Math.min(site.time, cost.left);
    cost.left -= time;
    inlined.push({ subject: functionSubject(actual), ...portion(cost, time) });
  }
  return [
    ...[...costs.values()].map((cost) => ({
      subject: subjectOf(analysis, frames[cost.key]),
      ...portion(cost, cost.left),
    })),
    ...inlined,
  ];
}
