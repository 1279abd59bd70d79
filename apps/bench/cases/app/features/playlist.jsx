import { render } from 'preact';
import { useState } from 'preact/hooks';
import { createEpisodes } from '../episodes.js';

const tracks = createEpisodes(5000);

function TrackRow({ track }) {
  const words = track.title.split(' ').map((word) => <b key={word}>{word.toLocaleUpperCase('en')} </b>);
  return (
    <li>
      {words} {new Date(track.aired).toLocaleDateString()} {track.minutes.toLocaleString()} min
    </li>
  );
}

function PlaylistEditor() {
  const [name, setName] = useState('');
  return (
    <>
      <input id="name" value={name} onInput={({ target }) => setName(target.value)} />
      <ol style="content-visibility: auto; margin-top: 4000px">
        {tracks.map((track) => (
          <TrackRow key={track.id} track={track} />
        ))}
      </ol>
    </>
  );
}

export function mount(stage) {
  render(<PlaylistEditor />, stage);
}
