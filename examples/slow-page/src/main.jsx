import { createRoot } from 'react-dom/client';
import { ProductPage } from './ProductPage.jsx';

createRoot(document.getElementById('root')).render(<ProductPage id="kestrel-2" />);
