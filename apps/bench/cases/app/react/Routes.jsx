import { startTransition, useState } from 'react';
import { createEpisodes } from '../episodes.js';

const episodes = createEpisodes(9000);

function AirDate({ aired }) {
  return <li>{new Date(aired).toLocaleDateString('en', { dateStyle: 'full' })}</li>;
}

export default function Routes() {
  const [path, setPath] = useState('/');
  function openHistory() {
    history.pushState(null, '', '/history');
    startTransition(() => setPath('/history'));
  }
  if (path === '/')
    return (
      <button type="button" id="go" onClick={openHistory}>
        History
      </button>
    );
  return (
    <ol style={{ position: 'absolute', background: 'white' }}>
      {episodes.map(({ id, aired }) => (
        <AirDate key={id} aired={aired} />
      ))}
    </ol>
  );
}
