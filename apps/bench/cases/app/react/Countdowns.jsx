import { useEffect, useState } from 'react';
import { createEpisodes } from '../episodes.js';

const shows = createEpisodes(120);

function Countdown({ aired, now }) {
  return <time>{new Intl.NumberFormat('en', { style: 'unit', unit: 'second' }).format(now - aired)}</time>;
}

export default function Countdowns() {
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 25);
    return () => clearInterval(timer);
  }, []);
  return (
    <div hidden>
      {shows.map(({ id, aired }) => (
        <Countdown key={id} aired={aired} now={now} />
      ))}
    </div>
  );
}
