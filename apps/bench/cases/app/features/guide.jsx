import { createContext, render } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { createEpisodes } from '../episodes.js';

const Playback = createContext();

function GuideSlot({ episode }) {
  const { playing } = useContext(Playback);
  return (
    <p>
      {playing === episode.id ? '▶' : ''} {new Date(episode.aired).toLocaleString('en-GB')} {episode.title}
    </p>
  );
}

function PlaybackProvider({ children }) {
  const [position, setPosition] = useState(0);
  useEffect(() => void setInterval(() => setPosition(performance.now()), 50), []);
  return <Playback.Provider value={{ playing: 3, position }}>{children}</Playback.Provider>;
}

export function mount(stage) {
  const slots = createEpisodes(4000).map((episode) => <GuideSlot key={episode.id} episode={episode} />);
  render(<PlaybackProvider>{slots}</PlaybackProvider>, stage);
}
