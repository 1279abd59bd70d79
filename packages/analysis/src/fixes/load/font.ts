import type { Candidate, PaintWait } from './model.js';
import { edgeIntoFrame, frameWithout, gainBefore, requestId, requestsOn } from './wait.js';

export function font(wait: PaintWait): Candidate[] {
  const edge = edgeIntoFrame(wait);
  const request = requestsOn(wait).findLast(({ resourceType }) => resourceType === 'Font');
  if (edge?.rule !== 'font' || !request) return [];
  const edits = { edges: frameWithout(wait, 'font') };
  return [
    {
      cause: { kind: 'heldPaint', id: requestId('font', request), by: { type: 'font', request } },
      spans: gainBefore(wait, edits, wait.timeline.at(edge)),
      edits,
    },
  ];
}
