import { lazy, Suspense } from 'react';
import { createRoot } from 'react-dom/client';

const Portal = lazy(() => import('./Portal.jsx'));

fetch('/api/notices');
createRoot(document.getElementById('app')).render(
  <Suspense fallback={<p>Loading</p>}>
    <Portal />
  </Suspense>,
);
