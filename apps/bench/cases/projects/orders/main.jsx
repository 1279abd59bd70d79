// A React table that is sorted four times. The build sets ROWS and CHECKS.
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { records } from '../common/data.js';

const orders = records(process.env.ROWS);
const money = new Intl.NumberFormat('en-GB', { style: 'currency', currency: 'GBP' });
const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const COLUMNS = ['name', 'owner', 'amount', 'time'];

function countDuplicates(rows) {
  let count = 0;
  for (const { note } of rows)
    for (const other of rows.slice(0, process.env.CHECKS))
      if (other.note.toUpperCase() === note.toUpperCase()) count++;
  return count;
}

function Row({ order }) {
  return (
    <tr>
      <td>{order.name}</td>
      <td>{order.owner}</td>
      <td>{money.format(order.amount)}</td>
      <td>{day.format(order.time)}</td>
      <td>{order.note}</td>
    </tr>
  );
}

function Orders() {
  const [column, setColumn] = useState('id');
  const rows = orders.toSorted((a, b) => (a[column] < b[column] ? -1 : 1));
  return (
    <>
      <h1>Orders</h1>
      <p>Possible duplicates: {process.env.CHECKS > 0 ? countDuplicates(rows) : 'not checked'}</p>
      {COLUMNS.map((name) => (
        <button type="button" id={name} key={name} onClick={() => setColumn(name)}>
          By {name}
        </button>
      ))}
      <table>
        <tbody>
          {rows.map((order) => (
            <Row key={order.id} order={order} />
          ))}
        </tbody>
      </table>
    </>
  );
}

createRoot(document.getElementById('app')).render(<Orders />);
