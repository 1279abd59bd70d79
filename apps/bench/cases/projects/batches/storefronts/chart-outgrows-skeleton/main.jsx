import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { records } from './data.js';
import { TideChart } from './TideChart.jsx';

function useJson(url) {
  const [data, setData] = useState();
  useEffect(() => {
    fetch(url)
      .then((response) => response.json())
      .then(setData);
  }, [url]);
  return data;
}

function Greeting() {
  return <p>Hello {useJson('/api/account')?.name}</p>;
}

function Tides() {
  const heights = useJson('/api/tide-heights');
  return heights ? <TideChart heights={heights} /> : <div style={{ height: 80, background: '#eee' }} />;
}

createRoot(document.querySelector('#app')).render(
  <>
    <Greeting />
    <Tides />
    <div className="cards">
      {records(20).map(({ id, note }) => (
        <p className="card" key={id}>
          {note}
        </p>
      ))}
    </div>
  </>,
);
