import { fromMs } from '@tracebrief/trace';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { Phases } from '../ui/phases.js';

const VITALS = {
  LCP: 'Largest Contentful Paint',
  INP: 'Interaction to Next Paint',
  CLS: 'Cumulative Layout Shift',
  FCP: 'First Contentful Paint',
};

export function Vitals() {
  const { showVital } = useWorkspace();
  const { vitals, index } = useWorkspaceState((state) => state.overview.navigations[state.navigation]);
  const active = useWorkspaceState((state) => state.evidence?.of);

  return (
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
  );
}
