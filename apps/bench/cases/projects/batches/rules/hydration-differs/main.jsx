import { hydrateRoot } from 'react-dom/client';

function Berth({ number }) {
  return (
    <li>
      <b>{number}</b>
      <span>free</span>
    </li>
  );
}

function Updated() {
  return <time>{new Date().toISOString()}</time>;
}

function Board() {
  const numbers = Array.from({ length: 900 }, (_, number) => number);
  return (
    <section>
      <ul>
        {numbers.map((number) => (
          <Berth key={number} number={number} />
        ))}
      </ul>
      <Updated />
    </section>
  );
}

hydrateRoot(document.getElementById('board'), <Board />);
