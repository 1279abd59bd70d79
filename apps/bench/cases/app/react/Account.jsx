import { useJson } from './hooks.js';

function Invoices() {
  return useJson('/api/invoices') && <Balance />;
}

function Balance() {
  return useJson('/api/balance') && 'Paid up';
}

function Membership() {
  return useJson('/api/membership') && <Invoices />;
}

export default function Account() {
  return <div style={{ height: 30 }}>{useJson('/api/me') && <Membership />}</div>;
}
