import { useStore } from 'zustand';
import { ModelDialog } from '../chat/model-dialog.js';
import { Start } from '../start/start.js';
import { useApp, WorkspaceContext } from '../state/context.js';
import { ThemeContext, useThemeChoice } from '../state/theme.js';
import { Confirmation } from './confirmation.js';
import { DropOverlay } from './drop-overlay.js';
import { Header } from './header.js';
import { Panes } from './panes.js';
import { Loading, NoticeBar } from './status.js';
import './shell.css';

export function Shell() {
  const { workspace, loading, choosingModel } = useStore(useApp().store);
  const { theme, toggle } = useThemeChoice();
  return (
    <ThemeContext value={theme}>
      <WorkspaceContext value={workspace}>
        <Header onToggleTheme={toggle} />
        {workspace ? (
          <>
            <Panes key={workspace.id} />
            <div className="toasts">
              {loading && <Loading {...loading} />}
              <NoticeBar />
            </div>
          </>
        ) : (
          <Start />
        )}
        {choosingModel && <ModelDialog />}
        <Confirmation />
        <DropOverlay />
      </WorkspaceContext>
    </ThemeContext>
  );
}
