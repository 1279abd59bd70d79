import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Pointer } from './gestures.js';

const OFFSET = 14;

/** Follows the pointer in its parent, and stays inside the window. */
export function Tooltip({ at, children }: { at: Pointer; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element?.parentElement) return;
    const { left, top } = element.parentElement.getBoundingClientRect();
    const x = Math.min(left + at.x + OFFSET, innerWidth - element.offsetWidth - OFFSET);
    const y = Math.min(top + at.y + OFFSET, innerHeight - element.offsetHeight - OFFSET);
    element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  });
  return (
    <div ref={box} className="tooltip" role="tooltip">
      {children}
    </div>
  );
}
