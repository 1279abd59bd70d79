import { ms } from '@tracebrief/assistant';
import { useEngine, useWorkspace, useWorkspaceState } from '../state/context.js';
import { usePalette } from '../timeline/palette.js';
import { percent } from '../ui/format.js';
import { Pending } from '../ui/pending.js';

/** Shown while nothing is selected. */
export function HotFunctions() {
  const { reveal } = useWorkspace();
  const thread = useWorkspaceState((state) => state.thread);
  const { data: rows, error } = useEngine((engine) => engine.hotFunctions(thread), [thread]);
  const palette = usePalette();
  if (!rows) return <Pending error={error} />;
  if (rows.length === 0) return <p className="empty">Select something in the timeline to see its details.</p>;
  return (
    <div className="details">
      <header className="details-head">
        <div>
          <h2>Where this thread’s time went</h2>
          <p className="muted">Select a row, a finding or anything in the timeline to look closer.</p>
        </div>
      </header>
      <div className="details-body">
        <table className="hot">
          <thead>
            <tr>
              <th scope="col">Function or event</th>
              <th scope="col" colSpan={2}>
                Self
              </th>
              <th scope="col">Total</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ key, name, place, work, self, total }) => (
              <tr key={key}>
                <th scope="row">
                  <button type="button" onClick={() => reveal(key)}>
                    {name} <span className="muted">{place}</span>
                  </button>
                </th>
                <td className="hot-bar">
                  <i style={{ width: percent(self, rows[0].self), background: palette.work[work] }} />
                </td>
                <td>{ms(self)}</td>
                <td className="muted">{ms(total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
