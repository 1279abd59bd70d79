import { scaleLinear } from 'd3-scale';
import { curveMonotoneX, line } from 'd3-shape';
import { marked } from 'marked';
import { useEffect, useMemo, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { createOrders, formatMoney, selectOrders, summariseRegions, writeReport } from './model.js';

const ORDERS = createOrders(3000, 7);
const worker = new Worker('/worker.js');

function Chart({ summary }) {
  const y = scaleLinear([0, Math.max(...summary.daily)], [70, 4]);
  const d = line((_, i) => i * 2.5, y).curve(curveMonotoneX)(summary.daily);
  return (
    <figure>
      <svg role="img" aria-label="Daily sales" width="225" height="74">
        <path d={d} />
      </svg>
      {summary.region} {formatMoney(summary.revenue)}
    </figure>
  );
}

function Gauge({ index }) {
  const bar = useRef();
  useEffect(() => {
    let frame = requestAnimationFrame(function animateGauge(now) {
      bar.current.style.width = `${50 + 45 * Math.sin(now / 400 + index)}%`;
      frame = requestAnimationFrame(animateGauge);
    });
    return () => cancelAnimationFrame(frame);
  }, [index]);
  return (
    <span className="gauge">
      <i ref={bar} />
    </span>
  );
}

function Ticker() {
  const [values, setValues] = useState([]);
  useEffect(() => {
    worker.onmessage = ({ data }) => setValues(data);
    const timer = setInterval(async function poll() {
      worker.postMessage((await (await fetch('/api/seed')).json()).seed);
    }, 250);
    return () => clearInterval(timer);
  }, []);
  return <p>Forecast: {values.map(formatMoney).join(' / ')}</p>;
}

function OrderRow({ order }) {
  return (
    <tr>
      <td>#{order.id}</td>
      <td>{order.customer}</td>
      <td>{order.region}</td>
      <td>{order.units}</td>
      <td>{formatMoney(order.total)}</td>
    </tr>
  );
}

const VIEWS = {
  orders: function Orders({ orders }) {
    return (
      <table>
        <tbody>
          {orders.slice(0, 120).map((order) => (
            <OrderRow key={order.id} order={order} />
          ))}
        </tbody>
      </table>
    );
  },
  customers: function Customers({ orders }) {
    return orders.slice(0, 48).map((o) => (
      <figure key={o.id}>
        <img alt="" width="96" height="96" src={`https://cdn.test/avatar/${o.id % 200}.svg`} />
        <br />
        {o.customer}
      </figure>
    ));
  },
  report: function Report({ summaries }) {
    // biome-ignore lint/security/noDangerouslySetInnerHtml: the page writes this Markdown itself
    return <article dangerouslySetInnerHTML={{ __html: marked.parse(writeReport(summaries)) }} />;
  },
};

function Dashboard() {
  const [view, setView] = useState('orders');
  const [query, setQuery] = useState('');
  const [sortKey, setSortKey] = useState('day');
  const orders = useMemo(() => {
    const start = performance.now();
    const selected = selectOrders(ORDERS, query, sortKey);
    performance.measure('select-orders', { start, detail: { query, sortKey } });
    return selected;
  }, [query, sortKey]);
  const summaries = useMemo(() => summariseRegions(orders), [orders]);
  const View = VIEWS[view];
  return (
    <>
      <header>
        <b>Operations</b>{' '}
        <input id="query" value={query} onChange={(event) => setQuery(event.target.value)} />
        {Object.keys(VIEWS).map((name) => (
          <button type="button" key={name} id={`view-${name}`} onClick={() => setView(name)}>
            {name}
          </button>
        ))}
        {['day', 'total', 'units', 'customer'].map((key) => (
          <button type="button" key={key} id={`sort-${key}`} onClick={() => setSortKey(key)}>
            by {key}
          </button>
        ))}
      </header>
      <Ticker />
      {[...Array(16).keys()].map((i) => (
        <Gauge key={i} index={i} />
      ))}
      <section>
        {summaries.map((s) => (
          <Chart key={s.region} summary={s} />
        ))}
      </section>
      <View orders={orders} summaries={summaries} />
    </>
  );
}

createRoot(document.getElementById('root')).render(<Dashboard />);
