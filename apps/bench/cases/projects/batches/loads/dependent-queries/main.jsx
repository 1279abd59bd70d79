import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';

const useApi = (name) =>
  useQuery({ queryKey: [name], queryFn: async () => (await fetch(`/api/${name}`)).json(), staleTime: 60_000 })
    .data;

function SessionGate({ children }) {
  const session = useApi('session');
  return session ? children : <p>Loading</p>;
}

function PreferencesGate({ children }) {
  return useApi('preferences') ? children : <p>Loading</p>;
}

function Overview() {
  const overview = useApi('overview');
  return overview ? <h1>{overview.headline}</h1> : <p>Loading</p>;
}

createRoot(document.getElementById('app')).render(
  <QueryClientProvider client={new QueryClient()}>
    <SessionGate>
      <PreferencesGate>
        <Overview />
      </PreferencesGate>
    </SessionGate>
  </QueryClientProvider>,
);
