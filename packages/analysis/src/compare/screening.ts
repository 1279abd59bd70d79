// Which runs measure anything, and whether those of the two sides measure the same thing.
import { median } from 'simple-statistics';
import { cliffsDelta, mapSides } from './amounts.js';
import type { Difference, Fault, Flaw, Obstacle, RunSummary, SetAside, Setup, Side, Sides } from './model.js';

type Runs = readonly RunSummary[];

const SIDES = ['base', 'head'] as const;
const UNFINISHED = ['truncated', 'data-loss', 'cut-short', 'excerpt'];
/** The largest paint of one page keeps its area to within this factor when only its code changes. */
const SAME_PAINT = 1.2;

const inMost = (runs: Runs, has: (run: RunSummary) => boolean) => runs.filter(has).length * 2 > runs.length;
const hasFault = (id: string) => (run: RunSummary) => run.faults.some((fault) => fault.id === id);
const isNeeded = ({ lacks }: Fault) => lacks === 'page' || lacks === 'data';

export function flawOf(
  { diagnostics, faults }: RunSummary,
  counts: (fault: Fault) => boolean,
): Flaw | undefined {
  if (UNFINISHED.some((code) => diagnostics.includes(code))) return { type: 'unfinished' };
  if (diagnostics.includes('other-page')) return { type: 'other-page' };
  const fault = faults.find(counts);
  return fault && { type: 'fault', subject: fault.subject };
}

/** What most head runs lack and most base runs do not. Another site's file must fail in all and in none. */
function newFaults(runs: Sides<Runs>): Difference[] {
  const faults = new Map(runs.head.flatMap((run) => run.faults.map((fault) => [fault.id, fault])));
  return [...faults.values()].flatMap((fault) => {
    const { id, subject, lacks } = fault;
    const has = hasFault(id);
    const effect = cliffsDelta(mapSides(runs, (side) => side.map((run) => Number(has(run)))));
    const isNew = isNeeded(fault) ? inMost(runs.head, has) && !inMost(runs.base, has) : effect === 1;
    const onceArrived = runs.base.some(({ measures }) => measures.some((each) => each.id === id));
    if (!isNew || runs.base.length === 0 || (lacks === 'cancelled' && !onceArrived)) return [];
    const counts = mapSides(runs, (side) => side.filter(has).length);
    return {
      id,
      subject,
      unit: 'runs',
      ...counts,
      cpu: undefined,
      effect,
      p: undefined,
      verdict: 'regression',
    };
  });
}

function differingSetups(runs: Sides<Runs>): Obstacle[] {
  const codes = Object.keys(runs.base[0].setup) as (keyof Setup)[];
  const differing = codes.flatMap((code) => {
    const values = mapSides(runs, (side) => [...new Set(side.flatMap(({ setup }) => setup[code] ?? []))]);
    return new Set([...values.base, ...values.head]).size > 1 ? { code, ...values } : [];
  });
  // Between two kinds of file, all else differs too.
  return differing[0]?.code === 'kind' ? differing.slice(0, 1) : differing;
}

/** Another largest paint, together with a new password field or none of the base's scripts left. */
function showsOtherContent(runs: Sides<Runs>): boolean {
  const sizes = mapSides(runs, (side) => median(side.map(({ content }) => content.paintSize ?? 0)));
  if (Math.max(sizes.base, sizes.head) <= Math.min(sizes.base, sizes.head) * SAME_PAINT) return false;
  const asks = mapSides(runs, (side) => inMost(side, ({ content }) => content.asksForPassword));
  const scripts = new Set(runs.base.flatMap(({ content }) => content.scripts));
  const lostScripts = inMost(runs.head, ({ content }) => !content.scripts.some((id) => scripts.has(id)));
  return asks.base !== asks.head || (scripts.size > 0 && lostScripts);
}

interface Screening {
  readonly runs: Sides<Runs>;
  readonly setAside: readonly SetAside[];
  readonly obstacles: readonly Obstacle[];
  /** Regressions that need no statistics. */
  readonly faults: readonly Difference[];
}

export function screen(given: Sides<Runs>): Screening {
  const setAside: SetAside[] = [];
  const obstacles: Obstacle[] = [];
  const setAsideOne = (side: Side, run: RunSummary, flaw: Flaw) =>
    setAside.push({ side, name: run.name ?? `run ${given[side].indexOf(run) + 1}`, flaw });

  // The same run twice would pass for agreement between runs.
  const runs = { ...given };
  for (const side of SIDES) {
    runs[side] = given[side].filter((run, index) => {
      const isFirst = given[side].findIndex(({ fingerprint }) => fingerprint === run.fingerprint) === index;
      if (!isFirst) setAsideOne(side, run, { type: 'duplicate' });
      return isFirst;
    });
  }

  const whole = mapSides(runs, (side) => side.filter((run) => !flawOf(run, () => false)));
  const faults = newFaults(whole);
  const spoils = (side: Side) => (fault: Fault) => {
    const isUsual = mapSides(whole, (each) => inMost(each, hasFault(fault.id)));
    if (!isNeeded(fault)) return false;
    if (!isUsual[side]) return true;
    // What the head usually lacks is a regression, unless the base lacks it too. Two blank pages measure nothing.
    if (side === 'head' || isUsual.head) return fault.id === 'fcp' && isUsual.base;
    return fault.lacks === 'page';
  };
  for (const side of SIDES) {
    const all = runs[side];
    const paths = all.map(({ setup }) => setup.path);
    const usualPath = paths.find((path) => inMost(all, ({ setup }) => setup.path === path));
    const isElsewhere = ({ setup }: RunSummary) => usualPath !== undefined && setup.path !== usualPath;
    const failed = all.flatMap((run) => {
      const flaw = flawOf(run, spoils(side)) ?? (isElsewhere(run) && ({ type: 'other-page' } as const));
      return flaw ? { run, flaw } : [];
    });
    if (failed.length * 2 > all.length) obstacles.push({ code: 'failed-runs', side, flaw: failed[0].flaw });
    else {
      for (const { run, flaw } of failed) setAsideOne(side, run, flaw);
      runs[side] = all.filter((run) => !failed.some((each) => each.run === run));
    }
  }

  if (obstacles.length === 0) {
    // A broken page takes no input and shows other content, and its fault is the better answer.
    const isBroken = faults.length > 0;
    obstacles.push(...differingSetups(runs).filter(({ code }) => !isBroken || code !== 'steps'));
    if (!isBroken && obstacles.length === 0 && showsOtherContent(runs))
      obstacles.push({ code: 'other-content' });
  }
  return { runs, setAside, obstacles, faults };
}
