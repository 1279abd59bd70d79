import { ms } from '@tracebrief/assistant/internal';
import { fromMs } from '@tracebrief/trace';
import { Citation, CitedText } from '../ui/citations.js';

interface Step {
  readonly text: string;
  readonly ms: number | null;
  readonly key: string | null;
  readonly detail?: string | null;
  readonly basis: string;
}

/** The steps of a finding or of a vital's path. The link from one that is inferred is dashed. */
export const Chain = ({ label, steps }: { label: string; steps: readonly Step[] }) => (
  <ol className="chain" aria-label={label}>
    {steps.map(({ text, key, ms: time, detail, basis }, at) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a step has no identity but its place
      <li key={at} data-basis={basis} title={basis === 'inferred' ? 'Inferred from timing' : undefined}>
        <span>
          <CitedText text={text} /> {key && !text.includes(`[${key}]`) && <Citation eventKey={key} />}
        </span>
        <b>{time !== null && ms(fromMs(time))}</b>
        {detail && (
          <small>
            <CitedText text={detail} />
          </small>
        )}
      </li>
    ))}
  </ol>
);
