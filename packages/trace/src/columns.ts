type NumberArray = Uint8Array | Int32Array | Float32Array | Float64Array;

/** A copy of a typed array with room for `length` items. */
export function resized<Column extends NumberArray>(column: Column, length: number): Column {
  const copy = new (column.constructor as new (length: number) => Column)(length);
  copy.set(column);
  return copy;
}

/** A typed array that grows. */
export class NumberList<Column extends Int32Array | Float64Array> {
  length = 0;

  constructor(public items: Column) {}

  push(value: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  grow(): Column {
    this.items = resized(this.items, this.items.length * 4);
    return this.items;
  }

  /** Cuts the list, or extends it with zeros. */
  setLength(length: number): void {
    if (length > this.items.length) this.items = resized(this.items, length * 2);
    this.items.fill(0, this.length, length);
    this.length = length;
  }

  toArray(): Column {
    return this.items.subarray(0, this.length) as Column;
  }
}

/** Room that is never written costs no memory, so a generous `capacity` is cheaper than growing. */
export const intList = (capacity = 0) => new NumberList(new Int32Array(capacity + 256));
export const floatList = (capacity = 0) => new NumberList(new Float64Array(capacity + 256));

/** Row numbers grouped by a column's value, each group in row order. */
export function groupRows(column: Int32Array, groups: number): Int32Array[] {
  const next = new Int32Array(groups + 1);
  for (let row = 0; row < column.length; row++) next[column[row] + 1]++;
  for (let group = 0; group < groups; group++) next[group + 1] += next[group];
  const rows = new Int32Array(column.length);
  const grouped = Array.from({ length: groups }, (_, group) => rows.subarray(next[group], next[group + 1]));
  for (let row = 0; row < column.length; row++) rows[next[column[row]]++] = row;
  return grouped;
}
