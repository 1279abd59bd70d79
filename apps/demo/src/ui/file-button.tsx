import { type ComponentProps, useRef } from 'react';
import { useApp } from '../state/context.js';

interface Props extends ComponentProps<'button'> {
  /** Whatever is picked is taken for a source map. */
  sourceMaps?: boolean;
}

export function FileButton({ sourceMaps, ...props }: Props) {
  const { openFiles, addSourceMaps } = useApp();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()} {...props} />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Picking the same file again must count as a change.
          target.value = '';
          if (files.length > 0) (sourceMaps ? addSourceMaps : openFiles)(files);
        }}
      />
    </>
  );
}
