'use client';
import { useState } from 'react';
import Markdown from 'react-markdown';

const REPLY =
  '### High water\n\nThe tide turns at **six**, says [the table](/tides).\n\n- Leave the `mooring` early\n- Keep to the channel\n\n';
const history = Array.from({ length: 50 }, (_, id) => ({ id, text: `${id}\n\n${REPLY.repeat(3)}` }));

function Message({ text }) {
  return (
    <div className="panel">
      <Markdown>{text}</Markdown>
    </div>
  );
}

export default function ChatPage() {
  const [draft, setDraft] = useState('');
  return (
    <>
      <input id="prompt" value={draft} onChange={({ target }) => setDraft(target.value)} />
      {history.map(({ id, text }) => (
        <Message key={id} text={text} />
      ))}
    </>
  );
}
