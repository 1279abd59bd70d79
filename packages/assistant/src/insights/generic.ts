import type { Section } from '@tracebrief/serialize';
import { type NetworkRequest, type SliceRef, sliceKey } from '@tracebrief/trace';
import { listSection, plain, quoted, requestLabel } from '../text/index.js';
import type { Session } from '../types.js';

const MAX_DEPTH = 3;

/** Any insight's data, a line a field or a list item, with events shown by their keys. */
export function genericDetails(data: object, session: Session): Section[] {
  const show = (value: unknown, depth: number): string => {
    if (typeof value === 'string') return quoted(session, value);
    if (typeof value === 'number') return String(Number(value.toFixed(3)));
    if (typeof value !== 'object' || value === null) return String(value);
    if ('initiator' in value) return requestLabel(session, value as NetworkRequest);
    if ('key' in value) return `[${plain(session, String(value.key))}]`;
    if (depth >= MAX_DEPTH) return '…';
    if (Array.isArray(value)) return `(${value.map((item) => show(item, depth + 1)).join('; ')})`;
    const { thread, slice, ...fields } = value as Partial<SliceRef>;
    const shown = Object.entries(fields)
      .filter(([, field]) => typeof field !== 'function')
      .map(([name, field]) => `${name} ${show(field, depth + 1)}`);
    return [...(thread && slice !== undefined ? [`[${sliceKey({ thread, slice })}]`] : []), ...shown].join(
      ', ',
    );
  };
  return [
    'Times are in microseconds.',
    ...Object.entries(data).map(([name, value]) =>
      Array.isArray(value)
        ? listSection(session, { title: `${name}:`, items: value, row: (item) => `- ${show(item, 1)}` })
        : `${name}: ${show(value, 1)}`,
    ),
  ];
}
