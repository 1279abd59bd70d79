import { lazy, Suspense } from 'react';

const Poster = lazy(() => import('./Poster.jsx'));

export default function Premiere() {
  return (
    <div style={{ height: 440 }}>
      <Suspense>
        <Poster />
      </Suspense>
    </div>
  );
}
