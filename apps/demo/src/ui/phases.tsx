import { ms } from '@tracebrief/assistant/internal';
import { Swatch } from './swatch.js';

interface Phase {
  readonly name: string;
  readonly time: number;
}

/** Parts of a whole, as one bar with its legend. The longest stands out. */
export function Phases({ phases }: { phases: readonly Phase[] }) {
  const longest = Math.max(...phases.map(({ time }) => time));
  const colourOf = ({ time }: Phase) =>
    time === longest ? 'var(--tone-fill, var(--tone, var(--accent)))' : 'var(--faint)';
  return (
    <span className="phases">
      <span className="phases-bar">
        {phases.map((phase) => (
          <i key={phase.name} style={{ flexGrow: Math.max(0, phase.time), background: colourOf(phase) }} />
        ))}
      </span>
      <span className="phases-legend">
        {phases.map((phase) => (
          <span key={phase.name} data-longest={phase.time === longest}>
            <Swatch colour={colourOf(phase)} /> <span>{phase.name}</span> <b>{ms(phase.time)}</b>
          </span>
        ))}
      </span>
    </span>
  );
}
