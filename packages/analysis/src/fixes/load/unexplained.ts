import { totalOf } from '../../ranges.js';
import type { Candidate, Wait } from './model.js';

/** A large part of the time with no cause to show. It has no fix, and so no saving. */
export const unexplained = ({ path, total }: Wait): Candidate[] =>
  (['unexplained', 'presentation'] as const).flatMap((kind): Candidate[] => {
    const spans = path.filter((segment) => segment.kind === kind);
    const cause = { kind: 'unexplained', id: kind, isPresenting: kind === 'presentation' } as const;
    return totalOf(spans) >= total / 4 ? [{ cause, spans, edits: {} }] : [];
  });
