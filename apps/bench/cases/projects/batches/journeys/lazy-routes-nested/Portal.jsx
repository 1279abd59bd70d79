import { lazy } from 'react';

const Account = lazy(() => import('./Account.jsx'));

export default function Portal() {
  return (
    <section className="portal">
      <Account />
    </section>
  );
}
