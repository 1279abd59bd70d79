import { createRoot } from 'react-dom/client';
import { ManifestForm } from './ManifestForm.jsx';

createRoot(document.querySelector('#app')).render(<ManifestForm />);
