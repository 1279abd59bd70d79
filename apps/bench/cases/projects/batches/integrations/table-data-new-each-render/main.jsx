import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { records } from './data.js';
import { InvoiceTable } from './InvoiceTable.jsx';

const invoices = records(12000);

function MemoField({ value, onChange }) {
  return <input id="memo" value={value} onChange={(event) => onChange(event.target.value)} />;
}

function Billing() {
  const [memo, setMemo] = useState('');
  return (
    <>
      <h1>Invoices</h1>
      <MemoField value={memo} onChange={setMemo} />
      <InvoiceTable invoices={invoices} />
    </>
  );
}

createRoot(document.getElementById('app')).render(<Billing />);
