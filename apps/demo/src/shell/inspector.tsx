import * as Tabs from '@radix-ui/react-tabs';
import { ArrowUpDown, ChartBarDecreasing, Eye, ListTree } from 'lucide-react';
import { Activity, useEffect, useRef } from 'react';
import { DetailsPane } from '../details/details.js';
import { ModelViewPane } from '../model-view/model-view.js';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import type { Tab } from '../state/workspace.js';
import { Costs } from '../tables/costs.js';
import { Requests } from '../tables/requests.js';

const TABS = [
  { value: 'costs', title: 'Bottom-up', icon: ChartBarDecreasing, Pane: Costs },
  { value: 'requests', title: 'Requests', icon: ArrowUpDown, Pane: Requests },
  { value: 'details', title: 'Details', icon: ListTree, Pane: DetailsPane },
  { value: 'model', title: 'What the model sees', icon: Eye, Pane: ModelViewPane },
] as const;

/** A row opens Details, and Esc goes back. The keyboard's focus follows: to Details, then to that row. */
function useFollowingFocus(tab: Tab) {
  const root = useRef<HTMLDivElement>(null);
  const lastFocused = useRef(new Map<Tab, HTMLElement>());
  const { store } = useWorkspace();
  const hadFocus = useRef(false);
  useEffect(
    () =>
      store.subscribe((now, before) => {
        if (now.tab !== before.tab)
          hadFocus.current = Boolean(document.activeElement?.closest('.inspector-pane'));
      }),
    [store],
  );
  useEffect(() => {
    if (!hadFocus.current) return;
    const pane = root.current?.querySelector<HTMLElement>(`[data-tab=${tab}]`);
    const last = lastFocused.current.get(tab);
    const wanted =
      pane?.querySelector<HTMLElement>('[data-takes-focus]') ?? (last?.isConnected ? last : pane);
    wanted?.focus();
  }, [tab]);
  return { root, remember: (element: HTMLElement) => lastFocused.current.set(tab, element) };
}

export function Inspector() {
  const { setTab } = useWorkspace();
  const tab = useWorkspaceState((state) => state.tab);
  const hasRequests = useWorkspaceState((state) => state.overview.requests.length > 0);
  const tabs = TABS.filter(({ value }) => value !== 'requests' || hasRequests);
  const { root, remember } = useFollowingFocus(tab);
  return (
    <Tabs.Root ref={root} className="inspector" value={tab} onValueChange={(value) => setTab(value as Tab)}>
      <Tabs.List className="tabs" aria-label="Below the timeline">
        {tabs.map(({ value, title, icon: Icon }) => (
          <Tabs.Trigger key={value} value={value}>
            <Icon /> {title}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {tabs.map(({ value, Pane }) => (
        // A hidden pane keeps its order and its place, and asks the worker nothing.
        <Activity key={value} mode={value === tab ? 'visible' : 'hidden'}>
          <Tabs.Content
            forceMount
            className="inspector-pane"
            data-tab={value}
            value={value}
            onFocus={({ target }) => remember(target)}
          >
            <Pane />
          </Tabs.Content>
        </Activity>
      ))}
    </Tabs.Root>
  );
}
