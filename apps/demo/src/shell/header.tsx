import { bytes, ms } from '@tracebrief/assistant/internal';
import { FileCode, FolderOpen, Moon, PanelLeft, PanelRight, Sun } from 'lucide-react';
import { use } from 'react';
import { useStore } from 'zustand';
import { useApp, useWorkspace, useWorkspaceState, WorkspaceContext } from '../state/context.js';
import type { SidePane } from '../state/panes.js';
import { ThemeContext } from '../state/theme.js';
import { FileButton } from '../ui/file-button.js';
import { IconButton } from '../ui/icon-button.js';
import { Downloads } from './downloads.js';

const PANES = { summary: { title: 'Summary', icon: PanelLeft }, chat: { title: 'Chat', icon: PanelRight } };

function PaneToggle({ pane }: { pane: SidePane }) {
  const { panes } = useApp();
  const isShown = useStore(panes.store, ({ shown }) => shown.includes(pane));
  const { title, icon: Icon } = PANES[pane];
  return (
    <button
      type="button"
      className="button quiet"
      aria-pressed={isShown}
      onClick={() => (isShown ? panes.fold : panes.show)(pane)}
    >
      <Icon /> {title}
    </button>
  );
}

function OpenTrace() {
  const { name } = useWorkspace();
  const { url, bounds, bytes: size } = useWorkspaceState((state) => state.overview);
  return (
    <>
      <title>{`${name} · tracebrief`}</title>
      <div className="header-trace">
        <h1>{name}</h1>
        <span className="muted">{[ms(bounds.end), bytes(size), url].filter(Boolean).join(' · ')}</span>
      </div>
      <FileButton className="button quiet" title="Add source maps">
        <FileCode /> <span className="if-wide">Add source maps</span>
      </FileButton>
      <FileButton className="button quiet" title="Open a trace">
        <FolderOpen /> <span className="if-wide">Open a trace</span>
      </FileButton>
      <Downloads />
      <span className="header-panes">
        <PaneToggle pane="summary" />
        <PaneToggle pane="chat" />
      </span>
    </>
  );
}

export function Header({ onToggleTheme }: { onToggleTheme(): void }) {
  const isDark = use(ThemeContext) === 'dark';
  const isOpen = use(WorkspaceContext) !== undefined;
  return (
    <header className="header" data-open={isOpen}>
      <span className="brand">
        <img src="./logo.svg" alt="" width={22} height={22} /> <span className="if-wide">tracebrief</span>
      </span>
      {isOpen && <OpenTrace />}
      <IconButton
        label={`Switch to the ${isDark ? 'light' : 'dark'} theme`}
        icon={isDark ? Sun : Moon}
        onClick={onToggleTheme}
      />
    </header>
  );
}
