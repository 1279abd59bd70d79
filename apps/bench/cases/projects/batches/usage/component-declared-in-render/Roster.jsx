import { memo, useState } from 'react';

function CrewRow({ member }) {
  return (
    <tr>
      <td>{member.name}</td>
      <td>{member.owner}</td>
      <td>
        <input defaultValue={member.amount} />
      </td>
      <td>
        <button type="button">Assign</button>
      </td>
    </tr>
  );
}

const Rows = memo(function Rows({ crew }) {
  return (
    <table>
      <tbody>
        {crew.map((member) => (
          <CrewRow key={member.id} member={member} />
        ))}
      </tbody>
    </table>
  );
});

function NoteLength({ note }) {
  return <small>{280 - note.length} left</small>;
}

export function Roster({ crew }) {
  const [note, setNote] = useState('');
  const CrewTable = () => <Rows crew={crew} />;
  return (
    <>
      <h1>Crew</h1>
      <input id="note" value={note} onChange={(event) => setNote(event.target.value)} />
      <NoteLength note={note} />
      <CrewTable />
    </>
  );
}
