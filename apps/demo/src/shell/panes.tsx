import { useEffect } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { useStore } from 'zustand';
import { Chat } from '../chat/chat.js';
import { useApp, useWorkspace } from '../state/context.js';
import { Summary } from '../summary/summary.js';
import { Timeline } from '../timeline/timeline.js';
import { Inspector } from './inspector.js';
import { useSearchKey } from './search-key.js';

/** The model's view is long, so it takes more of the height while it is shown. */
const HEIGHTS = { usual: '40%', model: '58%' };

export function Panes() {
  const { store } = useWorkspace();
  const shown = useStore(useApp().panes.store, (state) => state.shown);
  const inspector = usePanelRef();
  useSearchKey();
  useEffect(
    () =>
      store.subscribe(({ tab }, before) => {
        if ((tab === 'model') === (before.tab === 'model')) return;
        inspector.current?.resize(tab === 'model' ? HEIGHTS.model : HEIGHTS.usual);
      }),
    [store, inspector],
  );

  return (
    <main className="panes">
      <Group>
        {shown.includes('summary') && (
          <>
            <Panel id="summary" defaultSize={330} minSize={240} maxSize={520}>
              <Summary />
            </Panel>
            <Separator className="separator" aria-label="Width of the summary" />
          </>
        )}
        <Panel id="trace" minSize="30%">
          <Group orientation="vertical">
            <Panel minSize={200}>
              <Timeline />
            </Panel>
            <Separator className="separator" aria-label="Height of the timeline" />
            <Panel panelRef={inspector} defaultSize={HEIGHTS.usual} minSize={38}>
              <Inspector />
            </Panel>
          </Group>
        </Panel>
        {shown.includes('chat') && (
          <>
            <Separator className="separator" aria-label="Width of the chat" />
            <Panel id="chat" defaultSize={330} minSize={240} maxSize={640}>
              <Chat />
            </Panel>
          </>
        )}
      </Group>
    </main>
  );
}
