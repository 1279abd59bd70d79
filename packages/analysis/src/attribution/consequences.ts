import { type Micros, NONE, sliceAt } from '@tracebrief/trace';
import { firstIndex } from '@tracebrief/trace/internal';
import { startingIn } from '../insights/evidence/events.js';
import { BLAME } from '../policy.js';
import { type Caller, callerInTask, callerOf } from './callers.js';
import { invalidations, invalidationsBefore, paints } from './changes.js';
import { type Charge, functionId, isActivity } from './charge.js';
import { type Group, groupRows } from './costs.js';
import type { Attribution } from './holders.js';
import { frameAt, mergeRows, timeOfRows, timeWhere } from './ledger.js';
import { frameRoles, isRendering } from './roles.js';

/** Built-ins that change the page. Chrome reports only the first change to a clean page, and these show the rest. */
const CHANGES_PAGE =
  /^(?:append|prepend|insert|replace(?:Child|With)|remove(?:Child)?$|set[ A]|setProperty|ParseHTML)/;

const startOf = ({ thread, slice }: Attribution, row: number) => thread.slices.start[slice[row]];

/** The rows in which a script changed the page. */
function changingRows(attribution: Attribution): Set<number> {
  const { analysis, thread, spans, count, slice } = attribution;
  const { events } = analysis.trace;
  const rows = new Set<number>();
  for (const event of spans.flatMap((span) =>
    startingIn(analysis.trace, analysis.memo(invalidations), span),
  )) {
    const at = events.thread(event) === thread ? sliceAt(thread.slices, events.start[event]) : undefined;
    const row = at === undefined ? count : firstIndex(count, (each) => slice[each] >= at);
    if (row < count && slice[row] === at) rows.add(row);
  }
  return rows;
}

/** When the last frame before a moment was laid out. */
function paintedBefore({ analysis, thread }: Attribution, time: Micros): number {
  const { events } = analysis.trace;
  const all = analysis.memo(paints);
  for (let at = firstIndex(all.length, (each) => events.start[all[each]] >= time) - 1; at >= 0; at--)
    if (events.thread(all[at]) === thread) return events.start[all[at]];
  return -Infinity;
}

/** The script that changed the page for the frame that starts at a row. An animation's frames have none. */
function changerOf(attribution: Attribution, row: number): Caller | undefined {
  const { analysis, thread } = attribution;
  const { events } = analysis.trace;
  const time = startOf(attribution, row);
  const since = paintedBefore(attribution, time);
  const roleOf = frameRoles(analysis, thread);
  const isScripted = (moment: Micros) => {
    const slice = sliceAt(thread.slices, moment);
    const role = slice === undefined ? 'browser' : roleOf(thread.slices.frame[slice]);
    return role !== 'browser' && role !== 'parsing' && !isRendering(role);
  };
  const changes = invalidationsBefore(analysis, thread, time)
    .filter((event) => events.start[event] > since)
    .reverse();
  for (const event of changes) {
    const caller = callerOf(analysis, event);
    if (caller) return caller;
  }
  const scripted = changes.find((event) => isScripted(events.start[event]));
  return scripted === undefined ? undefined : callerInTask(analysis, thread, events.start[scripted]);
}

/** The charge that changed the page for each frame: of those that did since the frame before, the costliest. */
function chargeByFrame(attribution: Attribution, charges: readonly Charge[], frames: readonly number[]) {
  const { count, self, roleAt } = attribution;
  const scripts = charges.filter(({ subject }) => !isActivity(subject.type));
  const chargeAt = new Int32Array(count).fill(NONE);
  scripts.forEach(({ rows }, index) => {
    for (let at = 0; at < rows.length; at++) chargeAt[rows[at]] = index;
  });
  const changing = changingRows(attribution);
  const changesPage = (row: number) =>
    changing.has(row) ||
    ((roleAt(row) === 'runtime' || roleAt(row) === 'parsing') &&
      CHANGES_PAGE.test(frameAt(attribution, row).name));

  const found = new Map<number, Charge>();
  let row = 0;
  for (const first of frames) {
    const since = paintedBefore(attribution, startOf(attribution, first));
    const times = new Map<number, { time: number; hasChanged: boolean }>();
    for (; row < first; row++) {
      const index = chargeAt[row];
      if (index === NONE || startOf(attribution, row) < since) continue;
      // A framework's update is there to change the page.
      const tally = times.get(index) ?? { time: 0, hasChanged: scripts[index].subject.type === 'update' };
      if (tally.time === 0) times.set(index, tally);
      tally.time += self[row];
      tally.hasChanged ||= changesPage(row);
    }
    const [costliest] = [...times]
      .filter(([, each]) => each.hasChanged)
      .sort((a, b) => b[1].time - a[1].time);
    if (costliest) found.set(first, scripts[costliest[0]]);
  }
  return found;
}

/** Rendering that no charge brought about, by the code that changed the page for it in a few of its frames. */
function tracedRendering(attribution: Attribution, frames: readonly Group<number>[]) {
  const step = frames.reduce((time, each) => time + each.time, 0) / BLAME.tracedFrames;
  const charges = new Map<string, Charge>();
  let reached = 0;
  let current: Charge | undefined;
  for (const { key, rows, time } of frames) {
    if (!current || Math.floor((reached + time) / step) > Math.floor(reached / step)) {
      const changer = changerOf(attribution, key);
      const id = changer ? functionId(changer.code) : '';
      current = charges.get(id) ?? { subject: { type: 'rendering', changer }, rows: [] };
      charges.set(id, current);
    }
    for (const row of rows) current.rows.push(row);
    reached += time;
  }
  return [...charges.values()];
}

const joined = (charge: Charge, rows: readonly number[]): Charge =>
  rows.length === 0 ? charge : { ...charge, rows: mergeRows(charge.rows, rows) };

/** Collecting between tasks goes to the charge that collects the most while it runs. */
function withIdleCollections(attribution: Attribution, charges: readonly Charge[]): Charge[] {
  const idle = charges.find(({ subject }) => subject.type === 'gc');
  if (!idle) return [...charges];
  const others = charges.filter((charge) => charge !== idle);
  const collecting = ({ rows }: Charge) =>
    timeWhere(attribution, rows, (row) => attribution.roleAt(row) === 'gc');
  const [most] = others
    .map((charge) => ({ charge, time: collecting(charge) }))
    .filter(({ charge, time }) => time > 0 && time >= timeOfRows(attribution, charge.rows) * BLAME.partShare)
    .sort((a, b) => b.time - a.time);
  return most
    ? others.map((charge) => (charge === most.charge ? joined(charge, idle.rows) : charge))
    : [...charges];
}

/** Rendering rows by frame, which goes by the first of them. A frame that is laid out may be painted in a later task. */
function framesOf(attribution: Attribution, rendering: readonly number[]): Group<number>[] {
  const { above, roleAt } = attribution;
  let frame = { first: NONE as number, task: NONE as number, isLaidOut: false, isPainted: false };
  return groupRows(attribution, rendering, (row) => {
    let task = row;
    while (above[task] !== NONE) task = above[task];
    const awaitsPaint = frame.isLaidOut && !frame.isPainted;
    const isPass = roleAt(row) === 'style' || frameAt(attribution, row).name === 'Layout';
    const isNew = isPass ? frame.isLaidOut || task !== frame.task : task !== frame.task && !awaitsPaint;
    if (isNew) frame = { first: row, task, isLaidOut: false, isPainted: false };
    frame.task = task;
    frame.isLaidOut ||= frameAt(attribution, row).name === 'PrePaint';
    frame.isPainted ||= roleAt(row) === 'paint';
    return frame.first;
  }).sort((a, b) => a.key - b.key);
}

/** Adds to each charge the rendering and the collecting that it brought about, although they did not run inside it. */
export function withConsequences(
  attribution: Attribution,
  charges: readonly Charge[],
  rendering: readonly number[],
  leastTime: number,
): Charge[] {
  const frames = framesOf(attribution, rendering);
  if (frames.length === 0) return withIdleCollections(attribution, charges);

  const owed = chargeByFrame(
    attribution,
    charges,
    frames.map(({ key }) => key),
  );
  const rest = frames.filter(({ key }) => !owed.has(key));
  const isWorthTracing =
    rest.reduce((time, each) => time + each.time, 0) >= leastTime * BLAME.smallScriptShare;
  return withIdleCollections(attribution, [
    ...charges.map((charge) =>
      joined(
        charge,
        frames.flatMap(({ key, rows }) => (owed.get(key) === charge ? rows : [])),
      ),
    ),
    ...(isWorthTracing ? tracedRendering(attribution, rest) : []),
  ]);
}
