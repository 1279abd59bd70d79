import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import './ui/controls.css';
import { Shell } from './shell/shell.js';
import { createApp } from './state/app.js';
import { AppContext } from './state/context.js';

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <AppContext value={createApp()}>
      <Shell />
    </AppContext>
  </StrictMode>,
);
