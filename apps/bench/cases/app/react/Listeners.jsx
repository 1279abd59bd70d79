import { createEpisodes } from '../episodes.js';
import { useJson } from './hooks.js';

const plays = createEpisodes(16000);

function HostChart() {
  const ranks = plays.map((play) => plays.reduce((rank, other) => rank + (other.aired > play.aired), 0));
  return <p>Top rank: {ranks[0]}</p>;
}

export default function Listeners() {
  const chart = useJson('/api/chart');
  const live = useJson('/api/listening-now');
  return (
    <div style={{ height: 60 }}>
      {live?.count}
      {chart && <HostChart />}
    </div>
  );
}
