import type { LayoutShift } from '@tracebrief/trace';
import { asNumber } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import type { Movement } from './model.js';

const isShown = ([, , width, height]: readonly number[]) => width * height > 0;

export function movementOf({ trace }: Analysis, shift: LayoutShift): Movement {
  const wasShown = shift.nodes.filter(({ from }) => isShown(from)).sort((a, b) => a.from[1] - b.from[1]);
  const moves = wasShown
    .filter(({ to }) => isShown(to))
    .map(({ name, from, to }) => ({ name, top: from[1], right: to[0] - from[0], down: to[1] - from[1] }));
  const furthest = Math.max(0, ...moves.map(({ right, down }) => Math.hypot(right, down)));
  // Rectangles are cut to the viewport, so they hide how far something went that was pushed out of it.
  const stated = asNumber(
    trace.events.args<{ data: { frame_max_distance: number } }>(shift.event).data?.frame_max_distance,
  );
  const { name, top, right, down } = moves.find(
    (move) => Math.hypot(move.right, move.down) >= furthest / 2,
  ) ?? {
    name: wasShown[0]?.name,
    top: wasShown[0]?.from[1] ?? 0,
    right: 0,
    down: 0,
  };
  const direction = Math.abs(right) > Math.abs(down) ? 'sideways' : down < 0 ? 'up' : 'down';
  const pixels = Math.round(moves.length > 0 && furthest > 0 ? furthest : (stated ?? 0));
  return { shift, name, top, pixels, direction };
}
