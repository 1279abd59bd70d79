import { createStore } from 'zustand';

export type SidePane = 'summary' | 'chat';

/** Which side panes are unfolded. A narrow window has room for one: the one that was wanted last. */
export function createPanes() {
  const narrow = matchMedia('(width < 1100px)');
  let wanted: readonly SidePane[] = ['chat', 'summary'];
  const fitting = () => ({ shown: narrow.matches ? wanted.slice(-1) : wanted });
  const store = createStore(fitting);

  function want(panes: readonly SidePane[]) {
    wanted = panes;
    store.setState(fitting());
  }
  narrow.addEventListener('change', () => want(wanted));

  return {
    store,
    show: (pane: SidePane) => want([...wanted.filter((other) => other !== pane), pane]),
    fold: (pane: SidePane) => want(store.getState().shown.filter((other) => other !== pane)),
  };
}
