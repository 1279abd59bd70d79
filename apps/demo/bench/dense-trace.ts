import { open } from 'node:fs/promises';

const DEPTH = 40;
/** Each is another colour in the chart. */
const NAMES = ['FunctionCall', 'Layout', 'Paint', 'ParseHTML', 'MinorGC', 'SomeLongerEventName'];

/**
 * Writes a trace that is hard to draw at any zoom: stacks 40 deep with no time between them, whose lengths
 * vary a hundredfold, and in which neighbours differ in colour.
 */
export async function writeDenseTrace(path: string, slices: number): Promise<void> {
  const file = await open(path, 'w');
  for (let stack = 0, time = 0; stack * DEPTH < slices; stack++) {
    const length = 100 * 100 ** (((stack * 0.618) % 1) ** 4);
    const events = Array.from({ length: DEPTH }, (_, depth) => {
      const name = NAMES[(stack * 5 + depth) % NAMES.length];
      const [ts, dur] = [time + depth * 0.25, Math.round(length) - depth * 0.5];
      return JSON.stringify({ name, cat: 'bench', ph: 'X', pid: 1, tid: 1, ts, dur });
    });
    await file.write(`${stack === 0 ? '[' : ','}${events.join(',')}`);
    time += Math.round(length);
  }
  await file.write(']');
  await file.close();
}
