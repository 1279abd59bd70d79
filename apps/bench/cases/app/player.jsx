import { mount } from 'feature';
import { render } from 'preact';
import { createEpisodes } from './episodes.js';

function Episode({ title, host, minutes }) {
  return (
    <div class="episode">
      <b>{title}</b> {host} <i>{minutes} min</i>
    </div>
  );
}

function Latest({ episodes }) {
  return episodes.map((episode) => <Episode key={episode.id} {...episode} />);
}

// The build points `feature` at one module of features/.
mount(document.getElementById('stage'));
render(<Latest episodes={createEpisodes(60)} />, document.getElementById('episodes'));
