import { createRoot } from 'react-dom/client';
import { Provider, useDispatch, useSelector } from 'react-redux';
import { store, toggleSidebar } from './store.js';

function Sidebar() {
  const dispatch = useDispatch();
  const open = useSelector((state) => state.layout.open);
  return (
    <nav>
      <button id="sidebar" type="button" onClick={() => dispatch(toggleSidebar())}>
        Menu
      </button>
      {open && <p>Gauges, alerts and settings</p>}
    </nav>
  );
}

function LatestTable() {
  const readings = useSelector((state) => state.readings);
  return readings.slice(0, 30).map(({ id, name }) => <p key={id}>{name}</p>);
}

createRoot(document.querySelector('#app')).render(
  <Provider store={store}>
    <h1>Tide gauges</h1>
    <Sidebar />
    <LatestTable />
  </Provider>,
);
