import { fromMs } from '@tracebrief/trace';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { Phases } from '../ui/phases.js';
import { Chain } from './chain.js';

const VITALS = {
  LCP: 'Largest Contentful Paint',
  INP: 'Interaction to Next Paint',
  CLS: 'Cumulative Layout Shift',
  FCP: 'First Contentful Paint',
};

export function Vitals() {
  const { showVital } = useWorkspace();
  const { vitals, index, projection } = useWorkspaceState(
    (state) => state.overview.navigations[state.navigation],
  );
  const active = useWorkspaceState((state) => state.evidence?.of);
  const opened = vitals.find(({ name, path }) => active === `${name} ${index}` && path.length > 0);

  return (
    <>
      <div className="vitals">
        {Object.entries(VITALS).map(([name, title]) => {
          const vital = vitals.find((each) => each.name === name);
          if (!vital) {
            return (
              <div key={name} className="vital absent" title={title}>
                <span className="vital-name">{name}</span>
                <span className="vital-value">–</span>
                <span className="rating">{name === 'INP' ? 'no interaction' : 'not recorded'}</span>
              </div>
            );
          }
          const { text, rating, phases } = vital;
          return (
            <button
              key={name}
              type="button"
              className="vital"
              title={title}
              data-tone={rating}
              data-wide={phases.length > 0}
              aria-current={active === `${name} ${index}`}
              onClick={() => showVital(vital)}
            >
              <span className="vital-name">{name}</span> <span className="vital-value">{text}</span>{' '}
              <span className="rating">{rating}</span>
              {phases.length > 0 && (
                <Phases phases={phases.map((phase) => ({ name: phase.name, time: fromMs(phase.ms) }))} />
              )}
            </button>
          );
        })}
      </div>
      {projection && <p className="projection muted">{projection}</p>}
      {opened && (
        <div className="path" data-tone={opened.rating}>
          <h3>What {opened.name} waited for</h3>
          <Chain label={`The path to ${opened.name}`} steps={opened.path} />
        </div>
      )}
    </>
  );
}
