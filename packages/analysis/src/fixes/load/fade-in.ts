import type { Animation } from '../../insights/evidence/animations.js';
import type { Candidate, LoadCause, Wait } from './model.js';
import { scaled } from './wait.js';

export const heldByAnimation = (animation: Animation): LoadCause => ({
  kind: 'heldPaint',
  id: `animation ${animation.name}`,
  by: { type: 'animation', animation },
});

export const fadeIn = ({ path }: Wait): Candidate[] =>
  path.flatMap((segment) =>
    segment.kind === 'animation'
      ? {
          cause: heldByAnimation(segment.animation),
          spans: [segment],
          edits: { scale: scaled([segment.node], 0) },
        }
      : [],
  );
