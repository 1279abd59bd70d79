import { lazy } from 'react';

const Bookings = lazy(() => import('./Bookings.jsx'));

export default function Account() {
  return (
    <section className="account">
      <Bookings />
    </section>
  );
}
