import { useMemo } from 'react';
import { createEpisodes } from '../episodes.js';
import { useToggle } from './hooks.js';

const episodes = createEpisodes(11000);

export default function Repeats() {
  const [isUnique, toggle] = useToggle();
  const shown = useMemo(
    () =>
      isUnique
        ? episodes.filter((one, index) => episodes.findIndex((other) => other.title === one.title) === index)
        : episodes,
    [isUnique],
  );
  return (
    <p>
      <button type="button" id="go" onClick={toggle}>
        Hide repeats
      </button>{' '}
      {shown.length} episodes
    </p>
  );
}
