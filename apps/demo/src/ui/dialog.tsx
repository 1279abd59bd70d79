import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './icon-button.js';
import './dialog.css';

interface Props {
  title: string;
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

/** A modal form. Closing it natively, and not by unmounting, gives the keyboard's focus back. */
export function Dialog({ title, onSubmit, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="dialog" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog" onSubmit={onSubmit} autoComplete="off" spellCheck={false}>
        <h2 id={heading}>{title}</h2>
        {children}
        <IconButton label="Close" icon={X} onClick={() => dialog.current?.close()} />
      </form>
    </dialog>
  );
}
