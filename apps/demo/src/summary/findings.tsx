import type { FindingReport } from '@tracebrief/assistant';
import { withoutKeys } from '@tracebrief/assistant/internal';
import { CircleCheck } from 'lucide-react';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { CitedText } from '../ui/citations.js';
import { CopyButton } from '../ui/copy-button.js';
import { Chain } from './chain.js';

function Explanation({ finding: { chain, detail, fix }, rank }: { finding: FindingReport; rank: number }) {
  const { engine } = useWorkspace();
  return (
    <div className="finding-body">
      <Chain label="How the cause leads to the symptom" steps={chain} />
      {detail && (
        <p className="muted">
          <CitedText text={detail} />
        </p>
      )}
      {fix && (
        <p className="fix">
          <b>Fix</b> <CitedText text={fix} />
        </p>
      )}
      <CopyButton label="Copy the finding" text={() => engine.findingText(rank - 1)} />
    </div>
  );
}

const BASES = {
  inferred: 'A link in its chain rests on timing alone',
  projected: 'Not slow in this recording, but it would be on a slow phone',
};

function Finding({ finding, rank }: { finding: FindingReport; rank: number }) {
  const { showFinding, clearSelection } = useWorkspace();
  const isOpen = useWorkspaceState((state) => state.evidence?.of === `finding ${rank}`);
  const { title, severity, effects, saving, basis } = finding;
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
        {(saving || basis !== 'observed') && (
          <span className="tags">
            {saving && (
              <span
                data-tone={severity === 'problem' ? 'good' : 'neutral'}
                title="What this fix alone would gain"
              >
                {saving.text}
              </span>
            )}{' '}
            {basis !== 'observed' && (
              <span data-tone="neutral" title={BASES[basis]}>
                {basis}
              </span>
            )}
          </span>
        )}
      </button>
      {isOpen && <Explanation finding={finding} rank={rank} />}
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
