import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import { useApp } from '../state/context.js';
import { SEARCH_BOX } from '../summary/search.js';

/** `/` and the browser's own shortcut go to the search box: the browser cannot search a canvas. */
export function useSearchKey() {
  const { panes } = useApp();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { key, ctrlKey, metaKey, target } = event;
      const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      const box = () => document.getElementById(SEARCH_BOX) as HTMLInputElement | null;
      // Pressed again in the box, it opens the browser's search after all.
      const isWanted = ctrlKey || metaKey ? key === 'f' && target !== box() : key === '/' && !isTyping;
      if (!isWanted) return;
      event.preventDefault();
      flushSync(() => panes.show('summary'));
      box()?.focus();
      box()?.select();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [panes]);
}
