import {
  type Micros,
  micros,
  NONE,
  type SliceId,
  type SliceRef,
  sliceRange,
  type TimeRange,
} from '@tracebrief/trace';
import { lazy } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import type { CodeLocation } from '../code/model.js';
import { BLAME } from '../policy.js';
import { subtract, totalOf } from '../ranges.js';
import type { Phase, Stack } from '../stacks/model.js';
import { type Charge, functionId, type Subject } from './charge.js';
import { chargesOf } from './charges.js';
import { type Component, componentOf, componentsOf } from './components.js';
import { type Call, callOf, costsOf, groupRows, pathTo } from './costs.js';
import { type Attribution, attribute } from './holders.js';
import { sampledFunction } from './hot-lines.js';
import { frameAt, mergeRows, refAt, timeOfRows, timeWhere } from './ledger.js';
import { librariesOf } from './library.js';
import { phaseOf } from './phases.js';
import { renderingOf } from './rendering.js';
import { isRendering, ownerOf } from './roles.js';

/** A charge, with what the samples and events say about it. Each part is worked out on first use. */
export class Work {
  readonly analysis: Analysis;
  readonly subject: Subject;
  readonly rows: readonly number[];
  readonly time: Micros;

  constructor(
    readonly attribution: Attribution,
    { subject, rows }: Charge,
  ) {
    this.analysis = attribution.analysis;
    this.subject = subject;
    this.rows = rows;
    this.time = micros(timeOfRows(attribution, rows));
  }

  /** Its rows without the rendering that follows them. */
  readonly #ownRows = lazy(() => {
    const { roleAt, holder } = this.attribution;
    const own = this.rows.filter((row) => !isRendering(roleAt(holder[row])));
    return own.length > 0 ? own : this.rows;
  });

  readonly costs = lazy(() => costsOf(this.attribution, this.#ownRows()));

  /** The call that answers for the most of it. */
  readonly #row = lazy(() => {
    const { attribution, subject } = this;
    if (subject.type === 'function') return subject.row;
    const { holder, frame } = attribution;
    const [{ key }] = groupRows(
      attribution,
      this.#ownRows(),
      (row) => frame[subject.type === 'runtime' ? row : holder[row]],
    );
    return this.costs().find((cost) => cost.frame === key)?.row ?? this.rows[0];
  });

  get ref(): SliceRef {
    return refAt(this.attribution, this.#row());
  }

  /** The functions that most of it runs under, outermost first, down to `ref`. */
  readonly path = lazy(() =>
    pathTo(
      this.attribution,
      this.costs(),
      this.#row(),
      timeOfRows(this.attribution, this.#ownRows()) * BLAME.pathShare,
    ).map((cost) => callOf(this.attribution, cost)),
  );

  /** The user's function that it is charged to, and where its samples fell. */
  readonly function = lazy((): { call: Call; hotLine?: CodeLocation; inlinedInto?: Call } | undefined => {
    const { attribution, subject, analysis } = this;
    if (subject.type !== 'function') return undefined;
    const { frame, slice, thread, spans } = attribution;
    const cost = this.costs().find((each) => each.frame === frame[subject.row]);
    const call = callOf(attribution, { row: subject.row, time: cost?.time ?? 0, count: cost?.count ?? 1 });
    const inner = frame[subject.innermost];
    const calls = this.rows.filter((row) => frame[row] === inner).map((row) => slice[row]);
    const outermost = calls.filter((each, at) => at === 0 || each >= thread.slices.subtreeEnd[calls[at - 1]]);
    const sampled = sampledFunction(analysis, thread, inner, outermost, spans);
    if (!sampled || sampled.time < call.time * BLAME.hotLineShare || sampled.hotLine.owner !== 'own')
      return { call };

    // V8 credits a function that it has inlined to its caller.
    const [{ hotLine }, { code }] = [sampled, call];
    const isElsewhere =
      hotLine.functionLine > 0 && (hotLine.file !== code.file || hotLine.functionLine !== code.functionLine);
    const isCallback = hotLine.anonymous && hotLine.within === (code.anonymous ? code.within : code.name);
    if (!isElsewhere || isCallback) return hotLine.file === code.file ? { call, hotLine } : { call };
    if (sampled.time < call.time * BLAME.pathShare) return { call };
    return {
      call: { ...call, code: { ...hotLine, line: hotLine.functionLine } },
      hotLine,
      inlinedInto: call,
    };
  });

  readonly libraries = lazy(() => librariesOf(this.attribution, this.rows, this.time * BLAME.partShare));
  readonly rendering = lazy(() => renderingOf(this.attribution, this.rows));
  readonly components = lazy((): Component[] => componentsOf(this.attribution, this.#ownRows()));

  readonly collecting = lazy(() =>
    micros(timeWhere(this.attribution, this.rows, (row) => this.attribution.roleAt(row) === 'gc')),
  );

  /** The framework that it runs under, or else the stack that its package is part of. */
  readonly stack = lazy((): Stack | undefined => {
    const owners = this.costs().map(({ row }) => ownerOf(this.analysis, frameAt(this.attribution, row)));
    return (owners.find(({ role }) => role === 'framework') ?? owners.find(({ role }) => role === 'package'))
      ?.stack;
  });

  /** The most telling phase of a stack that much of its time passes through. */
  phase(share: number): Phase | undefined {
    const least = timeOfRows(this.attribution, this.#ownRows()) * share;
    const seen = this.costs()
      .filter(({ time }) => time >= least)
      .map(({ row }) => phaseOf(this.analysis, frameAt(this.attribution, row)));
    return this.stack()?.phases?.find((phase) => seen.includes(phase));
  }

  /** Its time in each task that it ran in, in order. */
  readonly tasks = lazy(() => {
    const { above, slice, self } = this.attribution;
    const { subtreeEnd } = this.attribution.thread.slices;
    const tasks: { task: SliceId; time: number }[] = [];
    for (let at = 0, end = 0; at < this.rows.length; at++) {
      let root = this.rows[at];
      if (slice[root] >= end) {
        while (above[root] !== NONE) root = above[root];
        end = subtreeEnd[slice[root]];
        tasks.push({ task: slice[root], time: 0 });
      }
      tasks[tasks.length - 1].time += self[this.rows[at]];
    }
    return tasks;
  });

  /** From its first slice's start to its last one's end, within the spans. */
  readonly range = lazy((): TimeRange => {
    const { thread, slice, spans } = this.attribution;
    const { start, duration } = thread.slices;
    const end = this.rows.reduce(
      (last, row) => Math.max(last, start[slice[row]] + duration[slice[row]]),
      -Infinity,
    );
    return {
      start: micros(Math.max(start[slice[this.rows[0]]], spans[0].start)),
      end: micros(Math.min(end, spans[spans.length - 1].end)),
    };
  });

  /** The moments that it has: those in which one of its rows is the deepest slice. */
  readonly spans = lazy((): TimeRange[] => {
    const { thread, slice, spans, above, count } = this.attribution;
    const isOwn = new Uint8Array(count);
    for (const row of this.rows) isOwn[row] = 1;
    // Its edges are those of the slices whose parent is on the other side. They come in pairs, in time order.
    const edges: number[] = [];
    for (let row = this.rows[0]; row < count; row++) {
      if (isOwn[row] === (above[row] === NONE ? 0 : isOwn[above[row]])) continue;
      const { start, end } = sliceRange(thread.slices, slice[row]);
      edges.push(start, end);
    }
    const sorted = Float64Array.from(edges).sort();
    const own: { start: Micros; end: Micros }[] = [];
    for (let at = 0; at < sorted.length; at += 2) {
      const [start, end] = [micros(sorted[at]), micros(sorted[at + 1])];
      if (start === own.at(-1)?.end) own[own.length - 1].end = end;
      else if (start < end) own.push({ start, end });
    }
    const all = { start: micros(-Infinity), end: micros(Infinity) };
    return subtract(own, subtract([all], spans));
  });

  /** The scripts that its code came from, the costliest first. A bundler's runtime only loads them. */
  readonly scripts = lazy(() => {
    const { attribution } = this;
    const urlAt = (row: number) =>
      attribution.roleAt(row) === 'bundler' ? '' : frameAt(attribution, row).url;
    return groupRows(attribution, this.rows, (row) => urlAt(row) || undefined).map(({ key }) => key);
  });

  /** The same under every symptom, whatever mechanism is seen there. */
  readonly id = lazy((): string => {
    const { subject, analysis, attribution } = this;
    const own = this.function();
    if (own) return functionId(own.call.code);
    if (subject.type === 'update') return `update ${this.components().at(0)?.name ?? ''}`;
    if (subject.type !== 'rendering')
      return 'name' in subject ? `${subject.type} ${subject.name ?? ''}` : subject.type;
    const { changer } = subject;
    if (!changer) return subject.type;
    const above = changer.ref ? attribution.thread.slices.parent[changer.ref.slice] : NONE;
    const { frames, frame } = attribution.thread.slices;
    const component =
      above === NONE ? undefined : componentOf(ownerOf(analysis, frames[frame[above]]).stack, changer.code);
    return component ? `update ${component}` : functionId(changer.code);
  });
}

export interface WorkScope {
  readonly thread: Attribution['thread'];
  /** Disjoint, in time order. */
  readonly spans: readonly TimeRange[];
  /** Smaller work is left out, and its names are never looked up. */
  readonly leastTime: number;
}

/** Where the time in some spans went, the costliest first. No moment is in two. */
export function workIn(analysis: Analysis, { thread, spans, leastTime }: WorkScope): Work[] {
  if (totalOf(spans) < leastTime) return [];
  const attribution = attribute(analysis, thread, spans);
  const byId = new Map<string, Work>();
  const found = chargesOf(attribution, leastTime)
    .map((charge) => new Work(attribution, charge))
    .filter(({ time }) => time > 0 && time >= leastTime * BLAME.smallScriptShare);
  // Only rendering can be the rest of another charge, so without any the small ones need no id.
  const hasRendering = found.some(({ subject }) => subject.type === 'rendering' && subject.changer);
  for (const work of found.filter(({ time }) => hasRendering || time >= leastTime)) {
    const known = byId.get(work.id());
    const rows = known && mergeRows(known.rows, work.rows);
    byId.set(work.id(), rows ? new Work(attribution, { subject: known.subject, rows }) : work);
  }
  return [...byId.values()].filter(({ time }) => time >= leastTime).sort((a, b) => b.time - a.time);
}
