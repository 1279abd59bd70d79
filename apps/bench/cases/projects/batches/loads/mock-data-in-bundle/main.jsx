import { createRoot } from 'react-dom/client';
import { demoContacts } from './demo.js';

function Contacts() {
  const contacts = location.search.includes('demo') ? demoContacts(20) : [];
  return (
    <>
      <h1>Keep every customer conversation in one place</h1>
      <p>{contacts.join(', ')}</p>
    </>
  );
}

createRoot(document.getElementById('app')).render(<Contacts />);
