import { type FindingReport, ms, withoutKeys } from '@tracebrief/assistant';
import { fromMs } from '@tracebrief/trace';
import { CircleCheck } from 'lucide-react';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { Citation, CitedText } from '../ui/citations.js';

function Explanation({ finding: { chain, detail, fix } }: { finding: FindingReport }) {
  return (
    <div className="finding-body">
      <ol className="chain" aria-label="From the symptom to the cause">
        {chain.map((step, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a step has no identity but its place
          <li key={at}>
            <span>
              <CitedText text={step.text} /> {step.key && <Citation eventKey={step.key} />}
            </span>
            <b>{step.ms !== null && ms(fromMs(step.ms))}</b>
            {step.detail && (
              <small>
                <CitedText text={step.detail} />
              </small>
            )}
          </li>
        ))}
      </ol>
      {detail && (
        <p className="muted">
          <CitedText text={detail} />.
        </p>
      )}
      {fix && (
        <p className="fix">
          <b>Fix</b> <CitedText text={fix} />
        </p>
      )}
    </div>
  );
}

function Finding({ finding, rank }: { finding: FindingReport; rank: number }) {
  const { showFinding, clearSelection } = useWorkspace();
  const isOpen = useWorkspaceState((state) => state.evidence?.of === `finding ${rank}`);
  const { title, severity, effects } = finding;
  return (
    <li className="finding" data-tone={severity === 'problem' ? 'poor' : 'neutral'}>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => (isOpen ? clearSelection() : showFinding(finding, rank))}
      >
        <span className="finding-rank" title={severity}>
          {rank}
        </span>{' '}
        <strong>{withoutKeys(title)}</strong>{' '}
        <small>{withoutKeys(effects.slice(0, isOpen ? undefined : 1).join('; '))}</small>
      </button>
      {isOpen && <Explanation finding={finding} />}
    </li>
  );
}

export function Findings() {
  const { findings, verdict } = useWorkspaceState((state) => state.overview);
  return (
    <section aria-labelledby="findings">
      <div className="section-head">
        <h2 id="findings">Findings</h2>
        <span className="muted">{findings.length > 0 && verdict}</span>
      </div>
      {findings.length === 0 && (
        <p className="all-clear" data-tone="good">
          <CircleCheck /> {verdict}
        </p>
      )}
      <ol>
        {findings.map((finding, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a finding is known by its rank
          <Finding key={at} finding={finding} rank={at + 1} />
        ))}
      </ol>
    </section>
  );
}
