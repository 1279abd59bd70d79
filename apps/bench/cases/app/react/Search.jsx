import { useDeferredValue, useState } from 'react';
import { createEpisodes } from '../episodes.js';
import { useJson } from './hooks.js';

const episodes = createEpisodes(500);

export default function Search() {
  const [query, setQuery] = useState('');
  const wanted = useDeferredValue(query);
  const user = useJson('/api/me');
  const count = episodes.filter(({ title }) => title.includes(wanted)).length;
  return (
    <p>
      <input id="go" value={query} onChange={({ target }) => setQuery(target.value)} /> {count} found{' '}
      {user && 'for you'}
    </p>
  );
}
