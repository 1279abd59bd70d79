import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { records } from './data.js';
import { pickUnheard, totalMinutes } from './shuffle.js';

const episodes = records(6600);
const heard = episodes.map(({ id }) => id * 2);

function Archive() {
  const [status, setStatus] = useState('');
  function shuffleArchive() {
    setStatus(`${pickUnheard(episodes, heard).length} of ${totalMinutes(episodes)}`);
  }
  return (
    <>
      <h1>Larkfield Radio</h1>
      <button type="button" id="shuffle" onClick={shuffleArchive}>
        Shuffle
      </button>{' '}
      {status}
      <div className="cards">
        {episodes.slice(0, 24).map(({ id, name }) => (
          <div className="card" key={id}>
            {name}
          </div>
        ))}
      </div>
    </>
  );
}

createRoot(document.getElementById('app')).render(<Archive />);
