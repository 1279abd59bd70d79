import type { Trace } from '@tracebrief/trace';
import { asText } from '@tracebrief/trace/internal';

/** The recording's screenshots, in time order. */
export function filmstripOf({ events }: Trace) {
  const shots = events.named('Screenshot');
  return {
    times: shots.map((event): number => events.start[event]),
    image: (index: number) =>
      `data:image/jpeg;base64,${asText(events.args<{ snapshot: string }>(shots[index]).snapshot)}`,
  };
}
