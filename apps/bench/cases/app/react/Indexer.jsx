import { useEffect, useState } from 'react';
import { createEpisodes } from '../episodes.js';

const episodes = createEpisodes(3000);

function countTrigrams() {
  return new Set(episodes.flatMap(({ title }) => title.match(/.../g))).size;
}

export default function Indexer() {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const { port1, port2 } = new MessageChannel();
    let batches = 600;
    port1.onmessage = () => {
      setCount(countTrigrams() + batches);
      if (--batches > 0) port2.postMessage(null);
    };
    port2.postMessage(null);
    return () => port1.close();
  }, []);
  return <p>{count}</p>;
}
