import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { records } from './data.js';

const places = records(500);

function Search() {
  const [query, setQuery] = useState('');
  const matches = places.filter(({ name }) => name.includes(query)).slice(0, 30);
  return (
    <>
      <input value={query} onChange={({ target }) => setQuery(target.value)} />
      {matches.map(({ id, name }) => (
        <p key={id}>{name}</p>
      ))}
    </>
  );
}

createRoot(document.getElementById('app')).render(<Search />);
