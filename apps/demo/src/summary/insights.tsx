import { ChevronRight, CircleCheck, CircleDashed, Info, TriangleAlert } from 'lucide-react';
import { useEngine, useWorkspace, useWorkspaceState } from '../state/context.js';
import { Pending } from '../ui/pending.js';
import type { InsightRow } from '../worker/insights.js';

export const INSIGHT_STATES = {
  fail: { icon: TriangleAlert, tone: 'needs improvement', label: 'Fails' },
  informative: { icon: Info, tone: 'neutral', label: 'For information' },
  pass: { icon: CircleCheck, tone: 'good', label: 'Passes' },
  unchecked: { icon: CircleDashed, tone: 'neutral', label: 'Not checked' },
};

function InsightList({ insights }: { insights: readonly InsightRow[] }) {
  const { showInsight } = useWorkspace();
  const active = useWorkspaceState((state) => state.evidence?.of);
  return (
    <ul>
      {insights.map((insight) => {
        const { icon: Icon, tone, label } = INSIGHT_STATES[insight.state];
        return (
          <li key={insight.name}>
            <button
              type="button"
              className="insight"
              data-tone={tone}
              aria-current={active === `${insight.name} ${insight.navigation}`}
              onClick={() => showInsight(insight)}
            >
              <Icon role="img" aria-label={label} /> <strong>{insight.title}</strong>{' '}
              <small>{insight.headline}</small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Folded({ title, insights }: { title: string; insights: readonly InsightRow[] }) {
  return (
    insights.length > 0 && (
      <details className="folded">
        <summary>
          <ChevronRight /> {insights.length} {title}
        </summary>
        <InsightList insights={insights} />
      </details>
    )
  );
}

export function Insights() {
  const navigation = useWorkspaceState((state) => state.navigation);
  const { data, error } = useEngine((engine) => engine.insights(navigation), [navigation]);
  const inState = (...states: InsightRow['state'][]) =>
    data?.filter(({ state }) => states.includes(state)) ?? [];
  return (
    <section aria-labelledby="insights">
      <div className="section-head">
        <h2 id="insights">Insights</h2>
        <span className="muted">{data && `${inState('fail').length} failing`}</span>
      </div>
      {!data && <Pending error={error} />}
      <InsightList insights={inState('fail', 'informative')} />
      <Folded title="passed" insights={inState('pass')} />
      <Folded title="not checked" insights={inState('unchecked')} />
    </section>
  );
}
