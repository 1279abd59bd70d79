import { type EventId, type Micros, micros, NONE, type TimeRange, type Trace } from '@tracebrief/trace';
import { asNumber, firstIndex } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import type { Attribution } from './holders.js';
import { frameAt } from './ledger.js';
import { isRendering } from './roles.js';

/** The passes of one kind. `elements` is how many the longest touched. */
export interface Passes {
  readonly time: Micros;
  readonly count: number;
  readonly elements: number;
}

/** The style, layout and paint in some work. */
export interface Rendering {
  readonly time: Micros;
  readonly style: Passes;
  readonly layout: Passes;
  readonly paint: Micros;
  /** The part that a script waited for by reading a size, with how often it did. */
  readonly forced: { readonly time: Micros; readonly count: number; readonly event: EventId | undefined };
}

type PassArgs = { elementCount: number; beginData: { dirtyObjects: number; totalObjects: number } };

/** How many elements a pass of style or layout had to deal with. */
export function elementsOfPass({ events }: Trace, event: EventId): number {
  const args = events.args<PassArgs>(event);
  return asNumber(args.elementCount ?? args.beginData?.dirtyObjects) ?? 0;
}

export function renderingOf(attribution: Attribution, rows: readonly number[]): Rendering {
  const { analysis, thread, slice, self, above, holder, roleAt } = attribution;
  const tally = () => ({ time: 0, count: 0, longest: NONE as number });
  const [style, layout, paint, forcedStyle, forcedLayout] = Array.from({ length: 5 }, tally);
  const add = (to: typeof style, row: number, isPass: boolean) => {
    to.time += self[row];
    to.count += Number(isPass);
    if (isPass && (to.longest === NONE || self[row] > self[to.longest])) to.longest = row;
  };
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const role = roleAt(row);
    if (!isRendering(role)) continue;
    const isLayout = frameAt(attribution, row).name === 'Layout';
    const isPass = role === 'style' ? above[row] === NONE || !isRendering(roleAt(above[row])) : isLayout;
    add(role === 'style' ? style : role === 'layout' ? layout : paint, row, isPass);
    const held = roleAt(holder[row]);
    if (!isRendering(held) && held !== 'parsing')
      add(role === 'style' ? forcedStyle : forcedLayout, row, isPass);
  }

  const eventOf = ({ longest }: typeof style) => {
    const event = longest === NONE ? NONE : thread.slices.event[slice[longest]];
    return event === NONE ? undefined : event;
  };
  const passes = (each: typeof style): Passes => {
    const event = eventOf(each);
    const elements = event === undefined ? 0 : elementsOfPass(analysis.trace, event);
    return { time: micros(each.time), count: each.count, elements };
  };
  const forced = forcedLayout.count > 0 ? forcedLayout : forcedStyle;
  return {
    time: micros(style.time + layout.time + paint.time),
    style: passes(style),
    layout: passes(layout),
    paint: micros(paint.time),
    forced: {
      time: micros(forcedStyle.time + forcedLayout.time),
      count: forced.count,
      event: eventOf(forced),
    },
  };
}

const layouts = ({ trace }: Analysis) => trace.events.named('Layout');

/** How many layouts after a range can still be those of its changes. */
const LAYOUTS_AFTER = 2;

/**
 * What the longest layout in or just after a range had to do, which shows how much of the page was built there.
 * `isGrowth`: most of those objects are additions. It is undefined with no earlier layout to compare with.
 */
export function layoutFollowing({ analysis, thread }: Attribution, range: TimeRange) {
  const { events } = analysis.trace;
  const all = analysis.memo(layouts).filter((event) => events.thread(event) === thread);
  const after = (time: number) => firstIndex(all.length, (at) => events.start[all[at]] >= time);
  const [from, to] = [after(range.start), Math.min(after(range.end) + LAYOUTS_AFTER, all.length)];
  let longest = from;
  for (let at = from; at < to; at++)
    if (events.duration[all[at]] > events.duration[all[longest]]) longest = at;
  const countsAt = (at: number) =>
    at >= 0 && at < to ? events.args<PassArgs>(all[at]).beginData : undefined;
  const elements = asNumber(countsAt(longest)?.dirtyObjects) ?? 0;
  const [before, total] = [longest - 1, longest].map((at) => asNumber(countsAt(at)?.totalObjects));
  const isGrowth = before === undefined || total === undefined ? undefined : total - before >= elements / 2;
  return { elements, isGrowth };
}
