import { lazy } from 'react';

const Ticket = lazy(() => import('./Ticket.jsx'));

export default function Bookings() {
  return (
    <section className="bookings">
      <Ticket />
    </section>
  );
}
