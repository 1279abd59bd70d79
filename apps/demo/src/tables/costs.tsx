import { ms } from '@tracebrief/assistant/internal';
import { useState } from 'react';
import { useStore } from 'zustand';
import { useEngine, useWorkspace, useWorkspaceState } from '../state/context.js';
import { usePalette } from '../timeline/palette.js';
import { count, rangeText } from '../ui/format.js';
import { Pending } from '../ui/pending.js';
import { Segments } from '../ui/segments.js';
import type { CostRow, Grouping } from '../worker/costs.js';
import { type Column, Name, Share, Table } from './table.js';

const GROUPINGS = [
  ['function', 'By function'],
  ['package', 'By package'],
] as const;

const timeColumn = (title: string, value: (row: CostRow) => number): Column<CostRow> => ({
  title,
  className: 'number',
  descends: true,
  value,
  cell: (row) => ms(value(row)),
});

/** Where the shown thread's time went in the range that is on screen. */
export function Costs() {
  const { viewport, selectEvent } = useWorkspace();
  const thread = useWorkspaceState((state) => state.thread);
  const view = useStore(viewport.store);
  const [by, setBy] = useState<Grouping>('function');
  const { data, error } = useEngine((engine) => engine.costs(thread, view, by), [thread, view, by]);
  const palette = usePalette();
  if (!data) return <Pending error={error} />;

  const { span, busy, rows, hidden } = data;
  const most = Math.max(...rows.map(({ self }) => self));
  const columns: Column<CostRow>[] = [
    { title: data.by === 'package' ? 'Package' : 'Function or event', cell: Name },
    {
      title: '',
      className: 'share',
      cell: ({ self, work }) => (
        <Share from={most - self} part={self} whole={most} colour={palette.work[work]} />
      ),
    },
    timeColumn('Self', (row) => row.self),
  ];
  if (data.by === 'function') columns.push(timeColumn('Total', (row) => row.total ?? 0));
  return (
    <div className="details" aria-busy={data.by !== by || span.start !== view.start || span.end !== view.end}>
      <header className="details-head">
        <p className="muted" data-testid="busy">
          <b>{ms(busy)}</b> of work on this thread in {rangeText(span)}
        </p>
        <Segments label="Grouping" options={GROUPINGS} value={by} onChange={setBy} />
      </header>
      <div className="details-body">
        {rows.length === 0 ? (
          <p className="empty">
            {busy > 0 ? 'No script was sampled' : 'Nothing ran'} on this thread in this range.
          </p>
        ) : (
          <Table
            key={data.by}
            label="Time in the range"
            columns={columns}
            rows={rows}
            sortedBy="Self"
            onSelect={({ key }) => selectEvent(key)}
          />
        )}
        {data.by === 'package' && rows.length > 0 && (
          <small>
            Each has its own functions’ time, with the built-ins and layout that they called. The rest is the
            browser’s.
          </small>
        )}
        {hidden > 0 && <small>{count(hidden)} smaller ones are left out. Zoom in, or search by name.</small>}
      </div>
    </div>
  );
}
