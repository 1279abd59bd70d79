import { createRoot } from 'react-dom/client';
import { Inbox } from './Inbox.jsx';

createRoot(document.getElementById('app')).render(<Inbox />);
