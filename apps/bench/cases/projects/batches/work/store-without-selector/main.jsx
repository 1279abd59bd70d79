import { createRoot } from 'react-dom/client';
import { create } from 'zustand';
import { records } from './data.js';

const tickets = records(2500);
const useBoard = create(() => ({ draft: '', selected: 3 }));

function DraftBox() {
  const draft = useBoard((state) => state.draft);
  return (
    <input id="draft" value={draft} onChange={({ target }) => useBoard.setState({ draft: target.value })} />
  );
}

function TicketCard({ ticket }) {
  const { selected } = useBoard();
  return (
    <div
      className="card"
      style={{ contentVisibility: 'auto', height: 120, fontWeight: selected === ticket.id ? 700 : 400 }}
    >
      <b>{ticket.name}</b>
      <p>{ticket.note}</p>
      <i>{ticket.owner}</i>
      <span>{ticket.amount}</span>
    </div>
  );
}

createRoot(document.getElementById('app')).render(
  <>
    <DraftBox />
    <div className="cards">
      {tickets.map((ticket) => (
        <TicketCard key={ticket.id} ticket={ticket} />
      ))}
    </div>
  </>,
);
