import { type ComponentProps, useRef } from 'react';
import { useApp } from '../state/context.js';

/** Opens the file picker. What is picked is told apart by name, as for a drop. */
export function FileButton(props: ComponentProps<'button'>) {
  const { openFiles } = useApp();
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
          openFiles([...(target.files ?? [])]);
          // Picking the same file again must count as a change.
          target.value = '';
        }}
      />
    </>
  );
}
