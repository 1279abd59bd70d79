import {
  getCoreRowModel,
  getPaginationRowModel,
  getSortedRowModel,
  useReactTable,
} from '@tanstack/react-table';
import { useMemo } from 'react';

const columns = ['name', 'owner', 'amount'].map((accessorKey) => ({ accessorKey }));
const isOpen = (invoice) => invoice.amount > 5;

export function InvoiceTable({ invoices }) {
  const data = invoices.filter(isOpen);
  const table = useReactTable({
    data,
    columns,
    autoResetPageIndex: false,
    initialState: { sorting: [{ id: 'amount', desc: true }], pagination: { pageSize: 20 } },
    getCoreRowModel: getCoreRowModel(),
    getSortedRowModel: getSortedRowModel(),
    getPaginationRowModel: getPaginationRowModel(),
  });
  return (
    <table>
      <tbody>
        {table.getRowModel().rows.map((row) => (
          <tr key={row.id}>
            {row.getVisibleCells().map((cell) => (
              <td key={cell.id}>{cell.getValue()}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
