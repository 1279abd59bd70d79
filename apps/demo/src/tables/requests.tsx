import { bytes, ms, plural } from '@tracebrief/assistant/internal';
import { useDeferredValue, useMemo } from 'react';
import { useStore } from 'zustand';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { requestColour, usePalette } from '../timeline/palette.js';
import { rangeText } from '../ui/format.js';
import type { RequestRow } from '../worker/overview.js';
import { type Column, Name, Share, Table } from './table.js';

const PRIORITIES = ['VeryLow', 'Low', 'Medium', 'High', 'VeryHigh'];

const timeOf = ({ start, end }: RequestRow) => end - start;

const COLUMNS: readonly Column<RequestRow>[] = [
  {
    title: 'Request',
    value: (row) => row.file,
    cell: ({ file, name, renderBlocking }) => (
      <Name
        name={file}
        place={[renderBlocking && 'render-blocking', name !== file && name].filter(Boolean).join(' · ')}
      />
    ),
  },
  { title: 'Status', className: 'word', value: (row) => row.status, cell: (row) => row.status },
  { title: 'Type', className: 'word', value: (row) => row.type, cell: (row) => row.type },
  {
    title: 'Priority',
    className: 'word optional',
    descends: true,
    value: (row) => PRIORITIES.indexOf(row.priority),
    cell: (row) => row.priority,
  },
  {
    title: 'Size',
    className: 'number',
    descends: true,
    value: (row) => row.bytes,
    cell: (row) => bytes(row.bytes),
  },
  { title: 'Start', className: 'number', value: (row) => row.start, cell: (row) => ms(row.start) },
  { title: 'Time', className: 'number', descends: true, value: timeOf, cell: (row) => ms(timeOf(row)) },
];

/** The requests that were under way in the range that is on screen. */
export function Requests() {
  const { viewport, selectEvent } = useWorkspace();
  const all = useWorkspaceState((state) => state.overview.requests);
  const view = useDeferredValue(useStore(viewport.store));
  const palette = usePalette();
  return useMemo(() => {
    const rows = all.filter(({ start, end }) => end >= view.start && start <= view.end);
    const size = rows.reduce((sum, row) => sum + row.bytes, 0);
    const waterfall: Column<RequestRow> = {
      title: '',
      className: 'share optional',
      cell(row) {
        const [start, end] = [Math.max(row.start, view.start), Math.min(row.end, view.end)];
        const colour = requestColour(palette, row.type);
        return (
          <Share from={start - view.start} part={end - start} whole={view.end - view.start} colour={colour} />
        );
      },
    };
    return (
      <div className="details">
        <header className="details-head">
          <p className="muted">
            <b>{plural(rows.length, 'request')}</b>
            {rows.length < all.length && ` of ${all.length}`} in {rangeText(view)}, {bytes(size)}
          </p>
          {rows.length < all.length && (
            <button type="button" className="link" onClick={viewport.reset}>
              Show all
            </button>
          )}
        </header>
        <div className="details-body">
          <Table
            label="Requests"
            columns={[...COLUMNS, waterfall]}
            rows={rows}
            sortedBy="Start"
            onSelect={({ key }) => selectEvent(key)}
          />
        </div>
      </div>
    );
  }, [all, view, palette, viewport, selectEvent]);
}
