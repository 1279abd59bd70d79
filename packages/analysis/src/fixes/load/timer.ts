import { cached } from '../../cached.js';
import type { Segment } from '../../graph/model.js';
import type { Candidate, Wait } from './model.js';
import { scaled } from './wait.js';

/** The delays that one place in the code asked for. */
export function timer({ path }: Wait): Candidate[] {
  const bySetter = new Map<string, (Segment & { kind: 'timer' })[]>();
  for (const segment of path) {
    if (segment.kind !== 'timer') continue;
    const { by, delay } = segment.scheduling;
    cached(bySetter, `timer ${by?.code.file} ${by?.code.name} ${delay}`, () => []).push(segment);
  }
  return Array.from(bySetter, ([id, spans]) => ({
    cause: {
      kind: 'heldPaint',
      id,
      by: { type: 'timer', scheduling: spans[0].scheduling, count: spans.length },
    },
    spans,
    edits: {
      scale: scaled(
        spans.map(({ node }) => node),
        0,
      ),
    },
  }));
}
