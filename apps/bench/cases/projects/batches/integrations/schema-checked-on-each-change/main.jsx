import { createRoot } from 'react-dom/client';
import { ImportForm } from './ImportForm.jsx';

createRoot(document.getElementById('app')).render(<ImportForm />);
