import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { count, percent } from '../ui/format.js';
import './tables.css';

/** More would make sorting slow. Search finds the others. */
const MAX_ROWS = 500;

export interface Column<Row> {
  readonly title: string;
  readonly className?: string;
  /** What it sorts by. A column without it keeps its order. */
  value?(row: Row): string | number;
  /** The first click sorts it largest first. */
  readonly descends?: boolean;
  cell(row: Row): ReactNode;
}

interface Props<Row> {
  label: string;
  /** The first names the row, and is its button. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** The title of the column that it starts sorted by. */
  sortedBy?: string;
  onSelect(row: Row): void;
}

export const Name = ({ name, place }: { name: string; place: string }) => (
  <>
    {name} <span className="muted">{place}</span>
  </>
);

/** A part of a whole as a bar, which may start some way in. */
export function Share(props: { from?: number; part: number; whole: number; colour: string }) {
  const { from = 0, part, whole, colour } = props;
  return <i style={{ marginLeft: percent(from, whole), width: percent(part, whole), background: colour }} />;
}

const compare = (a: string | number, b: string | number) =>
  typeof a === 'number' && typeof b === 'number' ? a - b : String(a).localeCompare(String(b));

/** Rows of events, each of which can be selected. */
export function Table<Row extends { key: string }>({ label, columns, rows, sortedBy, onSelect }: Props<Row>) {
  const [sort, setSort] = useState({ title: sortedBy, isReversed: false });
  const sorted = columns.find(({ title }) => title === sort.title);
  const descends = (sorted?.descends ?? false) !== sort.isReversed;
  const value = sorted?.value;
  const ordered = value ? rows.toSorted((a, b) => compare(value(a), value(b)) * (descends ? -1 : 1)) : rows;
  const [first, ...others] = columns;

  function heading(column: Column<Row>) {
    const { title } = column;
    if (!column.value) return title;
    const Arrow = descends ? ChevronDown : ChevronUp;
    return (
      <button
        type="button"
        onClick={() => setSort({ title, isReversed: column === sorted && !sort.isReversed })}
      >
        {title} {column === sorted && <Arrow />}
      </button>
    );
  }

  return (
    <table className="table" aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th
              key={column.title}
              scope="col"
              className={column.className}
              aria-sort={column === sorted ? (descends ? 'descending' : 'ascending') : undefined}
            >
              {heading(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ordered.slice(0, MAX_ROWS).map((row) => (
          <tr key={row.key}>
            <th scope="row">
              <button type="button" onClick={() => onSelect(row)}>
                {first.cell(row)}
              </button>
            </th>
            {others.map(({ title, className, cell }) => (
              <td key={title} className={className}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      {rows.length > MAX_ROWS && <caption>{count(rows.length - MAX_ROWS)} more in this order</caption>}
    </table>
  );
}
