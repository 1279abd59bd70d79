import { useEffect, useState } from 'react';
import { createEpisodes } from '../episodes.js';

const episodes = createEpisodes(2500);

function rankByCloseness(now) {
  return episodes.toSorted((a, b) => Math.sin(a.aired + now) - Math.sin(b.aired + now))[0];
}

export default function Ticker() {
  const [now, setNow] = useState(0);
  useEffect(() => {
    let frame = requestAnimationFrame(function advance(time) {
      setNow(time);
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return <p>{rankByCloseness(now).title}</p>;
}
