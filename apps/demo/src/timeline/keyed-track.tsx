import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { Track } from './track.js';

interface Props<Item> extends Omit<ComponentProps<typeof Track>, 'selectedId' | 'onSelect' | 'tooltip'> {
  items: readonly Item[];
  tooltip(item: Item): ReactNode;
}

/** A track whose items are selected by their keys. */
export function KeyedTrack<Item extends { key: string | null }>({ items, tooltip, ...props }: Props<Item>) {
  const { selectEvent } = useWorkspace();
  const selectedKey = useWorkspaceState((state) => state.selected?.key);
  const index = items.findIndex(({ key }) => key === selectedKey);
  return (
    <Track
      {...props}
      selectedId={index < 0 ? undefined : index}
      tooltip={({ id }) => tooltip(items[id])}
      onSelect={(id) => items[id].key && selectEvent(items[id].key)}
    />
  );
}

interface FoldProps {
  title: string;
  note: ReactNode;
  /** What is pointed out inside. Something new unfolds it. */
  pointedOut: unknown;
  children: ReactNode;
}

/** A track under a heading that folds it. */
export function Fold({ title, note, pointedOut, children }: FoldProps) {
  const [folded, setFolded] = useState<{ over: unknown }>();
  const isOpen = !folded || (Boolean(pointedOut) && pointedOut !== folded.over);
  return (
    <>
      <div className="track-head">
        <button
          type="button"
          className="track-toggle"
          aria-expanded={isOpen}
          onClick={() => setFolded(isOpen ? { over: pointedOut } : undefined)}
        >
          <ChevronDown /> {title}
        </button>
        {note}
      </div>
      {isOpen && children}
    </>
  );
}
