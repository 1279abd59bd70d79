import { resized } from '../columns.js';

/** Gives each distinct run of bytes a number, counting from 0, without decoding it. */
export class ByteInterner {
  count = 0;
  /** Open addressing. A slot holds the offset of an entry in `entries`, or 0. */
  private slots = new Int32Array(1024);
  /** An entry is its id, its hash, its length in bytes, and then its bytes as words. */
  private entries = new Int32Array(4096);
  private used = 1;

  /** A run that is new gets `count` as it was before the call. */
  intern(view: DataView, start: number, end: number): number {
    const length = end - start;
    const tailAt = end - (length & 3);
    const tail = view.getInt32(tailAt, true) & ((1 << ((length & 3) << 3)) - 1);
    let hash = tail;
    for (let at = start; at < tailAt; at += 4) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(at, true), 0x2c1b3c6d);
    }
    hash = Math.imul(hash ^ (hash >>> 15), 0x297a2d39) >>> 4;

    const { slots, entries } = this;
    for (let slot = hash & (slots.length - 1); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const entry = slots[slot];
      if (entries[entry + 1] !== hash || entries[entry + 2] !== length) continue;
      let word = entry + 3;
      let at = start;
      for (; at < tailAt && entries[word] === view.getInt32(at, true); at += 4) word++;
      if (at === tailAt && entries[word] === tail) return entries[entry];
    }
    return this.add(view, start, length, hash, tail);
  }

  private add(view: DataView, start: number, length: number, hash: number, tail: number): number {
    const words = length >> 2;
    const entry = this.used;
    this.used += words + 4;
    if (this.used > this.entries.length) this.entries = resized(this.entries, this.used * 2);
    const { entries } = this;
    entries[entry] = this.count;
    entries[entry + 1] = hash;
    entries[entry + 2] = length;
    for (let word = 0; word < words; word++)
      entries[entry + 3 + word] = view.getInt32(start + word * 4, true);
    entries[entry + 3 + words] = tail;

    if (this.count * 2 > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(old.length * 4);
      for (const kept of old) if (kept !== 0) this.place(kept);
    }
    this.place(entry);
    return this.count++;
  }

  private place(entry: number): void {
    const mask = this.slots.length - 1;
    let slot = this.entries[entry + 1] & mask;
    while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
    this.slots[slot] = entry;
  }
}
