import { createRoot } from 'react-dom/client';
import { records } from './data.js';
import { Roster } from './Roster.jsx';

createRoot(document.querySelector('#app')).render(<Roster crew={records(350)} />);
