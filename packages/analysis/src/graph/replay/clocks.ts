import FlatQueue from 'flatqueue';

/** Far below a microsecond, and far above the error of adding up doubles. */
const EPSILON = 1e-3;

/**
 * Time that passes at a rate of its own: a thread's idle time stands still while it works, and a download's
 * share of the line falls with each that joins it.
 */
export class Clock {
  readonly #alarms = new FlatQueue<() => void>();
  #value = 0;
  rate = 1;

  /** Runs an action once this much of the clock's time has passed. */
  after(amount: number, action: () => void): void {
    this.#alarms.push(action, this.#value + amount);
  }

  /** The real time until the next alarm. */
  get untilAlarm(): number {
    const left = (this.#alarms.peekValue() ?? Infinity) - this.#value;
    return left <= EPSILON ? 0 : left / this.rate;
  }

  advance(realTime: number): void {
    this.#value += realTime * this.rate;
  }

  ring(): void {
    while (this.untilAlarm === 0) this.#alarms.pop()?.();
  }
}

/** Something that only so many can use at once: a thread, or the connections to a host. */
export class Slots {
  readonly #waiting = new FlatQueue<() => void>();
  #free: number;

  constructor(count: number) {
    this.#free = count;
  }

  /** Of those who wait, the lowest `order` is served first. */
  request(order: number, action: () => void): void {
    this.#waiting.push(action, order);
  }

  release(): void {
    this.#free++;
  }

  /** Serves the first in line if a slot is free, and says whether it did. */
  serve(): boolean {
    if (this.#free === 0 || this.#waiting.length === 0) return false;
    this.#free--;
    this.#waiting.pop()?.();
    return true;
  }
}

/** Runs until nothing is left to happen. Slots are served only when all that is due at a moment has happened. */
export function runClocks(
  clocks: readonly Clock[],
  slots: readonly Slots[],
  onAdvance: (time: number) => void,
): void {
  for (;;) {
    let step = Infinity;
    for (const clock of clocks) step = Math.min(step, clock.untilAlarm);
    if (step > 0 && slots.some((each) => each.serve())) continue;
    if (step === Infinity) return;
    onAdvance(step);
    for (const clock of clocks) clock.advance(step);
    for (const clock of clocks) clock.ring();
  }
}
