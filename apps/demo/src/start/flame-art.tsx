import { usePalette } from '../timeline/palette.js';
import type { Work } from '../worker/flame.js';

/** Each column is a stack of calls: its left edge, its width, and what runs at each depth. */
const STACKS: readonly [x: number, width: number, work: readonly Work[]][] = [
  [20, 74, ['other', 'parse', 'script']],
  [102, 34, ['other', 'layout']],
  [144, 118, ['other', 'script', 'library', 'library']],
  [276, 236, ['other', 'script', 'own', 'own', 'own']],
  [520, 48, ['other', 'layout', 'paint']],
  [584, 92, ['other', 'script', 'thirdParty', 'thirdParty']],
  [684, 36, ['other', 'gc']],
];
const CULPRIT = 3;

/** A drawing of a flame chart with its culprit picked out. */
export function FlameArt() {
  const palette = usePalette();
  return (
    <svg className="start-art" viewBox="0 0 740 118" aria-hidden="true">
      {STACKS.map(([x, width, stack], column) =>
        stack.map((work, depth) => (
          <rect
            // biome-ignore lint/suspicious/noArrayIndexKey: the drawing never changes
            key={`${x} ${depth}`}
            x={x + depth * width * 0.04}
            y={20 + depth * 19}
            width={width * (1 - depth * (column === CULPRIT ? 0.09 : 0.19))}
            height={16}
            rx={3}
            fill={palette.work[work]}
            stroke={column === CULPRIT && depth === stack.length - 1 ? palette.accent : undefined}
            strokeWidth={2}
          />
        )),
      )}
      <rect
        x={STACKS[CULPRIT][0]}
        y={20}
        width={STACKS[CULPRIT][1]}
        height={3}
        rx={1.5}
        fill={palette.alarm}
      />
    </svg>
  );
}
