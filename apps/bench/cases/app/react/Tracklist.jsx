import { createEpisodes } from '../episodes.js';
import { useToggle } from './hooks.js';

const tracks = createEpisodes(4000);

function Track({ title, host }) {
  return (
    <li>
      <b>{title}</b> <i>{host}</i> <input type="checkbox" />
    </li>
  );
}

export default function Tracklist() {
  const [isMuted, toggle] = useToggle();
  return (
    <>
      <button type="button" id="go" onClick={toggle}>
        {isMuted ? 'Unmute' : 'Mute'}
      </button>
      <ol hidden>
        {tracks.map((track) => (
          <Track key={Math.random()} {...track} />
        ))}
      </ol>
    </>
  );
}
