import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';

const client = new QueryClient({ defaultOptions: { queries: { retry: 2 } } });

async function fetchMember() {
  const response = await fetch('/api/member.json');
  if (!response.ok) throw new Error(`Status ${response.status}`);
  return response.json();
}

const fetchOffers = async () => (await fetch('/api/offers')).json();

function Home() {
  const member = useQuery({ queryKey: ['member'], queryFn: fetchMember });
  const offers = useQuery({ queryKey: ['offers'], queryFn: fetchOffers });
  if (member.isPending) return <p>Loading</p>;
  return (
    <>
      <h1>Welcome, {member.data?.name ?? 'guest'}</h1>
      <img className="hero" src="/img/regatta.jpg" alt="" />
      <p>{offers.data?.[0]}</p>
    </>
  );
}

createRoot(document.querySelector('#app')).render(
  <QueryClientProvider client={client}>
    <Home />
  </QueryClientProvider>,
);
