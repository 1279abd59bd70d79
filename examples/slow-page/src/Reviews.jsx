import Fuse from 'fuse.js';
import { useState } from 'react';
import { useApi } from './useApi.js';

function reviewsAbout(topic, reviews) {
  const fuse = new Fuse(reviews, { keys: ['text'], ignoreLocation: true });
  return fuse.search(topic).map(({ item }) => item);
}

export function Reviews({ id, topics }) {
  const reviews = useApi(`reviews/${id}`) ?? [];
  const [topic, setTopic] = useState();
  const shown = topic ? reviewsAbout(topic, reviews) : reviews;
  return (
    <section id="reviews">
      <h2>Reviews</h2>
      {topics.map((each) => (
        <button key={each} type="button" onClick={() => setTopic(each)}>
          {each}
        </button>
      ))}
      {shown.slice(0, 10).map((review) => (
        <p key={review.id}>{review.text}</p>
      ))}
    </section>
  );
}
