import { bytes, ms } from '@tracebrief/assistant';
import { FileCode, FolderOpen, Moon, Sun } from 'lucide-react';
import { use } from 'react';
import { useWorkspace, useWorkspaceState, WorkspaceContext } from '../state/context.js';
import { ThemeContext } from '../state/theme.js';
import { FileButton } from '../ui/file-button.js';
import { IconButton } from '../ui/icon-button.js';

function OpenTrace() {
  const { name } = useWorkspace();
  const { url, bounds, bytes: size } = useWorkspaceState((state) => state.overview);
  return (
    <>
      <div className="header-trace">
        <h1>{name}</h1>
        <span className="muted">{[ms(bounds.end), bytes(size), url].filter(Boolean).join(' · ')}</span>
      </div>
      <FileButton className="button quiet">
        <FileCode /> Add source maps
      </FileButton>
      <FileButton className="button">
        <FolderOpen /> Open a trace
      </FileButton>
    </>
  );
}

export function Header({ onToggleTheme }: { onToggleTheme(): void }) {
  const isDark = use(ThemeContext) === 'dark';
  const isOpen = use(WorkspaceContext) !== undefined;
  return (
    <header className="header" data-open={isOpen}>
      <span className="brand">
        <img src="./logo.svg" alt="" width={22} height={22} /> tracebrief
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
