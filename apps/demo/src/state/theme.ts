import { createContext, useLayoutEffect, useState, useSyncExternalStore } from 'react';

export type Theme = 'light' | 'dark';

const DARK = '(prefers-color-scheme: dark)';

export const ThemeContext = createContext<Theme>('light');

function watchSystem(onChange: () => void) {
  const query = matchMedia(DARK);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** The system's theme, until the user switches. */
export function useThemeChoice() {
  const system = useSyncExternalStore<Theme>(watchSystem, () =>
    matchMedia(DARK).matches ? 'dark' : 'light',
  );
  const [chosen, choose] = useState<Theme>();
  const theme = chosen ?? system;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return { theme, toggle: () => choose(theme === 'dark' ? 'light' : 'dark') };
}
