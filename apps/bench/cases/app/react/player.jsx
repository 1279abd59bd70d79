import Feature from 'feature';
import { createRoot } from 'react-dom/client';
import { createEpisodes } from '../episodes.js';

const latest = createEpisodes(40);

function Episode({ title, host }) {
  return (
    <div className="episode">
      <b>{title}</b> {host}
    </div>
  );
}

// The build points `feature` at one component of this folder.
function App() {
  return (
    <>
      <Feature />
      {latest.map((episode) => (
        <Episode key={episode.id} {...episode} />
      ))}
    </>
  );
}

createRoot(document.getElementById('stage')).render(<App />);
