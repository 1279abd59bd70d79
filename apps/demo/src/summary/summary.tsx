import { Info } from 'lucide-react';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { FileButton } from '../ui/file-button.js';
import { Findings } from './findings.js';
import { Insights } from './insights.js';
import { Labels } from './labels.js';
import { Search } from './search.js';
import { Vitals } from './vitals.js';
import './summary.css';

function NavigationPicker() {
  const { setNavigation } = useWorkspace();
  const navigations = useWorkspaceState((state) => state.overview.navigations);
  const navigation = useWorkspaceState((state) => state.navigation);
  return (
    <select
      aria-label="Navigation"
      value={navigation}
      onChange={({ target }) => setNavigation(Number(target.value))}
    >
      {navigations.map(({ index, name }) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** What was wrong with the file or missing from it. */
function Limits() {
  const diagnostics = useWorkspaceState((state) => state.overview.diagnostics);
  return diagnostics.map(({ code, message }) => (
    <p key={message} className="limit">
      <Info />
      <span>
        {message} {code.includes('source-map') && <FileButton className="link">Add the maps</FileButton>}
      </span>
    </p>
  ));
}

export function Summary() {
  const navigations = useWorkspaceState((state) => state.overview.navigations);
  return (
    <aside className="summary" aria-label="Summary">
      <Search>
        <Limits />
        {navigations.length > 0 && (
          <section aria-labelledby="vitals">
            <div className="section-head">
              <h2 id="vitals">Vitals</h2>
              {navigations.length > 1 && <NavigationPicker />}
            </div>
            <Vitals />
          </section>
        )}
        <Findings />
        <Labels />
        {navigations.length > 0 && <Insights />}
      </Search>
    </aside>
  );
}
