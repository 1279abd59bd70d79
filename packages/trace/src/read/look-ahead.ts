export interface LookAhead {
  readonly chunks: AsyncIterable<Uint8Array>;
  /** Whether there are more bytes than this in all. Holds up to that many for `chunks` to give later. */
  exceeds(bytes: number): Promise<boolean>;
}

/** Measures a stream of unknown size ahead of its reader. The source must not reuse its buffers. */
export function lookAhead(source: AsyncIterator<Uint8Array>): LookAhead {
  const held: Promise<IteratorResult<Uint8Array>>[] = [];
  let received = 0;
  let isDrained = false;

  async function receive() {
    const next = await source.next();
    if (next.done) isDrained = true;
    else received += next.value.length;
    return next;
  }

  return {
    chunks: { [Symbol.asyncIterator]: () => ({ next: () => held.shift() ?? receive() }) },
    async exceeds(bytes) {
      while (received <= bytes && !isDrained) await held[held.push(receive()) - 1];
      return received > bytes;
    },
  };
}
