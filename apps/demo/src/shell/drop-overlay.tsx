import { FileUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useApp } from '../state/context.js';

/** Makes the whole window a drop target, and says so while files are over it. */
export function DropOverlay() {
  const { openDrop } = useApp();
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void) =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          handle(event);
        },
        { signal: listening.signal },
      );
    on('dragover', () => setOver(true));
    on('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    on('drop', ({ dataTransfer }) => {
      setOver(false);
      if (dataTransfer) openDrop(dataTransfer);
    });
    return () => listening.abort();
  }, [openDrop]);

  return (
    isOver && (
      <div className="drop-overlay">
        <FileUp />
        <strong>Drop a trace, its source maps or their folder</strong>
        <span className="muted">They stay on this computer.</span>
      </div>
    )
  );
}
