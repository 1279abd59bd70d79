import { resized } from '../columns.js';

const RECENT_BITS = 12;

/** An entry is three numbers, and then its bytes as words. */
enum Entry {
  Id,
  Hash,
  Length,
  Words,
}

/** The last one to four bytes of a run, as a word. */
const tailOf = (view: DataView, start: number, length: number) =>
  view.getInt32(start + ((length - 1) & ~3), true) & (-1 >>> ((-length & 3) << 3));

/** Gives each distinct run of bytes a number, counting from 0, without decoding it. Runs must not be empty. */
export class ByteInterner {
  count = 0;
  /** Open addressing. A slot holds the offset of an entry in `entries`, or 0. */
  private slots = new Int32Array(16);
  private entries = new Int32Array(64);
  private used = Entry.Words;
  /** The entry last seen with the same length and ends. It usually spares hashing the whole run. */
  private readonly recent = new Int32Array(1 << RECENT_BITS);

  /** A run that is new gets `count` as it was before the call. */
  intern(view: DataView, start: number, end: number): number {
    const length = end - start;
    const tail = tailOf(view, start, length);
    const middle = length > 8 ? view.getInt32(start, true) ^ view.getInt32(end - 8, true) : 0;
    const guess = Math.imul(Math.imul(middle ^ length, 0x2c1b3c6d) ^ tail, 0x297a2d39) >>> (32 - RECENT_BITS);
    let entry = this.recent[guess];
    if (!this.holds(entry, view, start, length, tail)) {
      entry = this.findOrAdd(view, start, length, tail);
      this.recent[guess] = entry;
    }
    return this.entries[entry + Entry.Id];
  }

  private holds(entry: number, view: DataView, start: number, length: number, tail: number): boolean {
    const { entries } = this;
    if (entries[entry + Entry.Length] !== length) return false;
    let word = entry + Entry.Words;
    for (let at = start; at + 4 < start + length; at += 4)
      if (entries[word++] !== view.getInt32(at, true)) return false;
    return entries[word] === tail;
  }

  private findOrAdd(view: DataView, start: number, length: number, tail: number): number {
    const words = (length - 1) >> 2;
    let hash = tail;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(start + word * 4, true), 0x2c1b3c6d);
    }
    hash = Math.imul(hash ^ (hash >>> 15), 0x297a2d39) >>> 4;
    const { slots } = this;
    for (let slot = hash & (slots.length - 1); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      if (
        this.entries[slots[slot] + Entry.Hash] === hash &&
        this.holds(slots[slot], view, start, length, tail)
      )
        return slots[slot];
    }

    const entry = this.used;
    this.used += Entry.Words + words + 1;
    if (this.used > this.entries.length) this.entries = resized(this.entries, this.used * 2);
    const { entries } = this;
    entries[entry + Entry.Id] = this.count++;
    entries[entry + Entry.Hash] = hash;
    entries[entry + Entry.Length] = length;
    for (let word = 0; word < words; word++)
      entries[entry + Entry.Words + word] = view.getInt32(start + word * 4, true);
    entries[entry + Entry.Words + words] = tail;
    if (this.count * 2 > slots.length) {
      this.slots = new Int32Array(slots.length * 4);
      for (let slot = 0; slot < slots.length; slot++) if (slots[slot] !== 0) this.place(slots[slot]);
    }
    this.place(entry);
    return entry;
  }

  private place(entry: number): void {
    const mask = this.slots.length - 1;
    let slot = this.entries[entry + Entry.Hash] & mask;
    while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
    this.slots[slot] = entry;
  }
}
