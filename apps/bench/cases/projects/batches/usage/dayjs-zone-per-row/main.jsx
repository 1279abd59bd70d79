/** @jsxImportSource preact */
import { render } from 'preact';
import { useState } from 'preact/hooks';
import { records } from './data.js';
import { localTime } from './times.js';

const sailings = records(280);
const fareLabel = (amount) => `£${amount.toFixed(2)}`;

function Sailing({ sailing, zone }) {
  return (
    <tr>
      <td>{sailing.name}</td>
      <td>{localTime(sailing.time, zone)}</td>
      <td>{localTime(sailing.time + 54e5, zone)}</td>
      <td>{fareLabel(sailing.amount)}</td>
    </tr>
  );
}

function Timetable() {
  const [isHome, setHome] = useState(true);
  const zone = isHome ? 'Europe/London' : 'Europe/Oslo';
  return (
    <>
      <h1>Sailings</h1>
      <button id="zone" type="button" onClick={() => setHome(!isHome)}>
        {zone}
      </button>
      <table>
        <tbody>
          {sailings.map((sailing) => (
            <Sailing key={sailing.id} sailing={sailing} zone={zone} />
          ))}
        </tbody>
      </table>
    </>
  );
}

render(<Timetable />, document.querySelector('#app'));
