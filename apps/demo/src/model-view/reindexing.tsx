import type { TreeView } from '../worker/model-view.js';

/** Deeper rows are indented no further, to leave room for their names. */
const MAX_INDENT = 14;

export function Reindexing({ nodes }: Pick<TreeView, 'nodes'>) {
  return (
    <section aria-labelledby="reindexing">
      <h2 id="reindexing">Breadth-first re-indexing</h2>
      <p className="muted">
        Numbered in call order, a node must list each child. Numbered level by level, siblings are neighbours,
        and one range names them all.
      </p>
      <table className="reindexing">
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              Node
            </th>
            <th scope="colgroup" colSpan={2}>
              Before: depth-first
            </th>
            <th scope="colgroup" colSpan={2}>
              After: breadth-first
            </th>
          </tr>
          <tr>
            <th scope="col">id</th>
            <th scope="col">children</th>
            <th scope="col">id</th>
            <th scope="col">children</th>
          </tr>
        </thead>
        <tbody>
          {nodes.map(({ name, depth, before, after }) => (
            <tr key={before.id} data-moved={before.id !== after.id}>
              <th scope="row" style={{ '--depth': Math.min(depth, MAX_INDENT) }}>
                {name}
              </th>
              <td>{before.id}</td>
              <td>{before.children}</td>
              <td className="reindexed">{after.id}</td>
              <td>{after.children}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
