import { micros } from '../units.js';
import { compareText, type TraceCore } from './core.js';
import { asNumber, asText } from './fields.js';
import type { Tab } from './frames.js';
import type { Interaction } from './model.js';

/** Times are milliseconds on the page's own clock. */
interface EventTiming {
  type: string;
  frame: string;
  interactionId: number;
  duration: number;
  timeStamp: number;
  processingStart: number;
  processingEnd: number;
}

type Input = Omit<Interaction, 'key'>;

const processing = (input: Input) => input.processingEnd - input.processingStart;

export function readInteractions(trace: TraceCore, tab: Tab): Interaction[] {
  // One click is a pointerup and a click, and often a pointerdown too, all ended by the same frame.
  const byFrame = new Map<string, Input[]>();
  for (const input of readInputs(trace, tab)) {
    const id = `${input.thread.index} ${input.end} ${input.type.startsWith('key')}`;
    if (!byFrame.get(id)?.push(input)) byFrame.set(id, [input]);
  }
  return [...byFrame.values()].map((inputs, index) => ({ key: `i${index}`, ...merge(inputs) }));
}

/** From the first input on, under the name of the one whose handlers ran longest. */
const merge = (inputs: readonly Input[]): Input => ({
  ...inputs.reduce((slowest, input) => (processing(input) > processing(slowest) ? input : slowest)),
  start: inputs[0].start,
  processingStart: micros(inputs.reduce((first, input) => Math.min(first, input.processingStart), Infinity)),
  processingEnd: micros(inputs.reduce((last, input) => Math.max(last, input.processingEnd), -Infinity)),
});

function readInputs({ events }: TraceCore, tab: Tab): Input[] {
  const inputs: Input[] = [];
  for (const { event, endEvent, start, end } of events.asyncSpans(events.named('EventTiming'))) {
    if (endEvent === undefined) continue;
    const { data, frame } = events.args<{ frame: string; data: EventTiming }>(event);
    // Hovering and the like are timed too, under id 0.
    if (!data?.interactionId || (asNumber(data.duration) ?? 1) < 1) continue;
    if (!tab.holds(asText(frame ?? data.frame), event)) continue;
    const timeStamp = asNumber(data.timeStamp) ?? 0;
    // Old versions round the duration to 8 ms, which can put the end of processing after it.
    const at = (ms: unknown, earliest: number) =>
      micros(Math.min(end, Math.max(earliest, start + Math.round(((asNumber(ms) ?? 0) - timeStamp) * 1000))));
    const processingStart = at(data.processingStart, start);
    const processingEnd = at(data.processingEnd, processingStart);
    const thread = events.thread(event);
    inputs.push({ event, thread, type: asText(data.type), start, end, processingStart, processingEnd });
  }
  return inputs.sort((a, b) => a.start - b.start || a.end - b.end || compareText(a.type, b.type));
}
