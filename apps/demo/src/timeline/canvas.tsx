import { type ComponentProps, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useWorkspace } from '../state/context.js';
import { beginScene, type Scene } from './draw/scene.js';
import { usePalette } from './palette.js';

interface Props extends ComponentProps<'canvas'> {
  draw(scene: Scene): void;
  scrollTop?: number;
}

/** A canvas that CSS sizes, drawn again whenever it, its owner or the view changes. */
export function Canvas({ draw, scrollTop = 0, ...props }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const view = useStore(useWorkspace().viewport.store);
  const palette = usePalette();

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const scene = canvas.current && beginScene(canvas.current, { ...size, scrollTop, view, palette });
    if (scene) draw(scene);
  });

  return <canvas ref={canvas} {...props} />;
}
