import { marked } from 'marked';
import { createEpisodes } from '../episodes.js';
import { useToggle } from './hooks.js';

const notes = createEpisodes(20000).map(
  ({ title, host }) => `## ${title}\n\nWith **${host}**, see [notes](/n).`,
);

function NotesLength() {
  const html = notes.map((note) => marked.parse(note)).join('');
  return <p>{html.length} characters</p>;
}

export default function ShowNotes() {
  const [isOpen, toggle] = useToggle();
  return (
    <>
      <button type="button" id="go" onClick={toggle}>
        Notes
      </button>
      {isOpen && <NotesLength />}
    </>
  );
}
