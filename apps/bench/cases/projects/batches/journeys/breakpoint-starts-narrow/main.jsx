import { createRoot } from 'react-dom/client';
import { records } from './data.js';
import { useIsWide } from './useIsWide.js';

const boats = records(30);

function Listings() {
  const isWide = useIsWide();
  return (
    <div style={{ display: 'flex', gap: 24 }}>
      {isWide && (
        <aside className="panel" style={{ flex: '0 0 300px' }}>
          Filters
        </aside>
      )}
      <section>
        <h1>Boats for sale</h1>
        <div className="cards">
          {boats.map(({ id, note }) => (
            <div className="card" key={id}>
              {note}
            </div>
          ))}
        </div>
      </section>
    </div>
  );
}

fetch('/api/alerts');
createRoot(document.getElementById('app')).render(<Listings />);
