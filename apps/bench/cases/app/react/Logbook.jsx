import { createEpisodes } from '../episodes.js';
import { useToggle } from './hooks.js';

const entries = createEpisodes(5000);

function LogTable() {
  return (
    <table>
      <tbody>
        {entries.map(({ id, title, host, minutes }) => (
          <tr key={id}>
            <td>{title}</td>
            <td>{host}</td>
            <td>{minutes}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function Logbook() {
  const [isOpen, toggle] = useToggle();
  return (
    <>
      <button type="button" id="go" onClick={toggle}>
        Show the log
      </button>
      {isOpen && <LogTable />}
    </>
  );
}
