import { useEffect, useRef } from 'react';
import { createEpisodes } from '../episodes.js';

const posters = createEpisodes(300);

export default function Parallax() {
  const wall = useRef();
  useEffect(() => {
    const driftPosters = () => {
      for (const poster of wall.current.children)
        poster.style.minHeight = `${Math.abs(poster.getBoundingClientRect().top) % 7}px`;
    };
    addEventListener('scroll', driftPosters);
    return () => removeEventListener('scroll', driftPosters);
  }, []);
  return (
    <div className="tiles" ref={wall}>
      {posters.map(({ id, host }) => (
        <p key={id}>{host}</p>
      ))}
    </div>
  );
}
