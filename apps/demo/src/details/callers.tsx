import { useWorkspace } from '../state/context.js';
import { type Column, Name, Table } from '../tables/table.js';
import { count, duration } from '../ui/format.js';
import type { SliceDetails } from '../worker/details.js';

type Step = SliceDetails['stack'][number];

const TIME: Column<Step> = { title: 'Time', className: 'number', cell: ({ time }) => duration(time) };
const STACK: Column<Step>[] = [{ title: 'This call’s stack, nearest first', cell: Name }, TIME];
const CALLERS: Column<SliceDetails['callers'][number]>[] = [
  { title: 'What called it, in the whole recording', cell: Name },
  { title: 'Calls', className: 'number', cell: ({ calls }) => count(calls) },
  TIME,
];

export function Callers({ slice: { stack, callers, calls } }: { slice: SliceDetails }) {
  const { selectEvent } = useWorkspace();
  const onSelect = ({ key }: Step) => selectEvent(key);
  return (
    <>
      {calls.count > 1 && <Table label="Callers" columns={CALLERS} rows={callers} onSelect={onSelect} />}
      <Table label="Stack" columns={STACK} rows={stack} onSelect={onSelect} />
    </>
  );
}
