import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import './ui/controls.css';
import { Shell } from './shell/shell.js';
import { createApp } from './state/app.js';
import { AppContext } from './state/context.js';

// `tracebrief view` names its trace in the page.
const meta = document.querySelector<HTMLMetaElement>('meta[name=served-trace]');
const app = createApp(
  meta ? { ...JSON.parse(decodeURIComponent(meta.content)), base: location.href } : undefined,
);

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <AppContext value={app}>
      <Shell />
    </AppContext>
  </StrictMode>,
);
