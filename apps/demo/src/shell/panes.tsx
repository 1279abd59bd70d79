import * as Tabs from '@radix-ui/react-tabs';
import { Eye, ListTree } from 'lucide-react';
import { useEffect } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { Chat } from '../chat/chat.js';
import { DetailsPane } from '../details/details.js';
import { ModelViewPane } from '../model-view/model-view.js';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { Summary } from '../summary/summary.js';
import { Timeline } from '../timeline/timeline.js';

/** The model's view is long, so it takes more of the height while it is shown. */
const HEIGHTS = { details: '38%', model: '58%' };

function Inspector() {
  const { setTab } = useWorkspace();
  const tab = useWorkspaceState((state) => state.tab);
  return (
    <Tabs.Root className="inspector" value={tab} onValueChange={(value) => setTab(value as typeof tab)}>
      <Tabs.List className="tabs" aria-label="About the selection">
        <Tabs.Trigger value="details">
          <ListTree /> Details
        </Tabs.Trigger>
        <Tabs.Trigger value="model">
          <Eye /> What the model sees
        </Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content className="inspector-pane" value="details">
        <DetailsPane />
      </Tabs.Content>
      <Tabs.Content className="inspector-pane" value="model">
        <ModelViewPane />
      </Tabs.Content>
    </Tabs.Root>
  );
}

export function Panes() {
  const { store } = useWorkspace();
  const inspector = usePanelRef();
  useEffect(
    () => store.subscribe(({ tab }, before) => tab !== before.tab && inspector.current?.resize(HEIGHTS[tab])),
    [store, inspector],
  );

  return (
    <main className="panes">
      <Group>
        <Panel defaultSize={330} minSize={260} maxSize={520}>
          <Summary />
        </Panel>
        <Separator className="separator" aria-label="Width of the summary" />
        <Panel minSize={400}>
          <Group orientation="vertical">
            <Panel minSize={200}>
              <Timeline />
            </Panel>
            <Separator className="separator" aria-label="Height of the timeline" />
            <Panel panelRef={inspector} defaultSize={HEIGHTS.details} minSize={38}>
              <Inspector />
            </Panel>
          </Group>
        </Panel>
        <Separator className="separator" aria-label="Width of the chat" />
        <Panel defaultSize="24%" minSize={280} maxSize={640}>
          <Chat />
        </Panel>
      </Group>
    </main>
  );
}
