import { useReducer } from 'react';
import { createEpisodes } from '../episodes.js';

const initial = { tracks: createEpisodes(4000), history: [] };

function queueReducer(state, steps) {
  let next = state;
  for (let step = 0; step < steps; step++) {
    const tracks = next.tracks.map((track) => ({ ...track, tags: [step, track.id], place: { step } }));
    next = { tracks, history: [...next.history.slice(-150), tracks] };
  }
  return next;
}

export default function Queue() {
  const [{ history }, dispatch] = useReducer(queueReducer, initial);
  return (
    <button type="button" id="go" onClick={() => dispatch(500)}>
      Advance ({history.length})
    </button>
  );
}
