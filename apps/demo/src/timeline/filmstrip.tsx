import { ms } from '@tracebrief/assistant/internal';
import { firstIndex } from '@tracebrief/trace/internal';
import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useEngine, useWorkspace } from '../state/context.js';
import { type Pointer, usePointer, useWheel } from './gestures.js';
import { Tooltip } from './tooltip.js';

const SLOTS = 12;

/** The screen at even steps across the range. Under the pointer, the screen at that very moment. */
export function Filmstrip({ times }: { times: readonly number[] }) {
  const { viewport } = useWorkspace();
  const { start, end } = useStore(viewport.store);
  const strip = useRef<HTMLDivElement>(null);
  const [pointer, setPointer] = useState<Pointer>();
  useWheel(strip, viewport);
  const gestures = usePointer({
    hover: setPointer,
    drag: (now, last) => viewport.pan((last.x - now.x) / now.width),
  });

  /** The last screenshot by a share of the width, or -1 before the first. */
  const shotAt = (share: number) =>
    firstIndex(times.length, (at) => times[at] > start + (end - start) * share) - 1;
  const slots = Array.from({ length: SLOTS }, (_, slot) => shotAt((slot + 0.5) / SLOTS));
  const hovered = pointer ? shotAt(pointer.x / pointer.width) : -1;
  const wanted = [...new Set([...slots, hovered])].filter((shot) => shot >= 0);
  const { data: images } = useEngine((engine) => engine.screenshots(wanted), [wanted.join()]);
  const image = (shot: number) =>
    images?.has(shot) && (
      <img src={images.get(shot)} alt={`The screen at ${ms(times[shot])}`} draggable={false} />
    );

  return (
    <div ref={strip} className="filmstrip">
      <figure aria-label="Filmstrip" {...gestures}>
        {slots.map((shot, slot) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a slot is known by its place
          <span key={slot}>{image(shot)}</span>
        ))}
      </figure>
      {pointer && hovered >= 0 && (
        <Tooltip at={pointer}>
          {image(hovered)} <span>Painted at {ms(times[hovered])}</span>
        </Tooltip>
      )}
    </div>
  );
}
