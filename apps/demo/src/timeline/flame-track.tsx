import { ms } from '@tracebrief/assistant/internal';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { useWorkspace, useWorkspaceState } from '../state/context.js';
import { duration } from '../ui/format.js';
import { Swatch } from '../ui/swatch.js';
import type { Flame } from '../worker/flame.js';
import { drawOutline } from './draw/axis.js';
import { drawLabel, flamePainter } from './draw/flame.js';
import type { Scene } from './draw/scene.js';
import { useFrameNames } from './frame-names.js';
import { usePalette, WORK_NAMES } from './palette.js';
import { type Bar, barNear } from './rows.js';
import { Track } from './track.js';

export function FlameTrack({ flame }: { flame: Flame }) {
  const { selectSlice, labels } = useWorkspace();
  const selected = useWorkspaceState((state) => state.selected);
  const written = useStore(labels.store, (state) => state.labels);
  const evidence = useWorkspaceState((state) => state.evidence?.slices)?.filter(
    ({ thread }) => thread === flame.thread,
  );
  const palette = usePalette();
  const nameOf = useFrameNames(flame);
  const paint = useMemo(() => flamePainter(flame, palette), [flame, palette]);

  const slice = selected?.type === 'slice' && selected.thread === flame.thread ? selected : undefined;

  function draw(scene: Scene) {
    paint(scene, (frame) => nameOf(frame)?.name, slice?.frame);
    for (const { span, depth } of evidence ?? [])
      drawOutline(scene, { ...span, row: depth }, palette.accent, 1);
    for (const label of written) if (label.thread === flame.thread) drawLabel(scene, label);
    return [];
  }

  function tooltip({ index, row, start, end }: Bar) {
    const frame = flame.frame[index];
    const { name = '…', place } = nameOf(frame) ?? {};
    const isLongTask = row === 0 && barNear(flame.longTasks, 0, (start + end) / 2, 0) !== undefined;
    return (
      <>
        <strong>{name}</strong>
        {place && <code>{place}</code>}
        <span>
          <Swatch colour={palette.work[flame.work[frame]]} />{' '}
          {isLongTask ? 'Long task' : WORK_NAMES[flame.work[frame]]} · <b>{duration(end - start)}</b> at{' '}
          {ms(start)}
        </span>
      </>
    );
  }

  return (
    <Track
      name="Flame chart"
      className="track-flame"
      rows={flame.rows}
      selectedId={slice?.slice}
      evidenceId={evidence?.[0]?.slice}
      draw={draw}
      tooltip={tooltip}
      onSelect={(slice) => selectSlice(flame.thread, slice)}
    />
  );
}
