import { ms } from '@tracebrief/assistant/internal';
import { Tag } from 'lucide-react';
import { useStore } from 'zustand';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { duration } from '../ui/format.js';

export function Labels() {
  const { labels, goTo } = useWorkspace();
  const written = useStore(labels.store, (state) => state.labels);
  const selectedKey = useWorkspaceState((state) => state.selected?.key);
  if (written.length === 0) return null;
  return (
    <section aria-labelledby="labels">
      <div className="section-head">
        <h2 id="labels">Labels</h2>
      </div>
      <ul>
        {written.map(({ key, text, span }) => (
          <li key={key}>
            <button
              type="button"
              className="insight"
              data-tone="neutral"
              aria-current={key === selectedKey}
              onClick={() => goTo(key)}
            >
              <Tag /> <strong>{text}</strong>{' '}
              <small>
                {duration(span.end - span.start)} at {ms(span.start)}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
